import fc from "fast-check";
import { expect, test } from "vitest";
import { readCargoTests } from "./cargo.js";
import { readEvents } from "./events.js";
import { readGoTests } from "./go.js";
import { readJunit } from "./junit.js";
import { idOf, joinReports } from "./results.js";
import { readTap } from "./tap.js";

const listed = (report) => joinReports([report]).tests.map((test) => `${test.status} ${idOf(test)}`);

test("JUnit XML: several documents, entities, a raw escape code, and a failure that was to be expected", () => {
  const xml = `<?xml version="1.0"?><testsuite name="s"><testcase classname="A" name="a &amp; b"/>
    <testcase classname="A" name="c"><failure message="no"><![CDATA[\x1b[31m<testcase name="fake"/>]]></failure></testcase></testsuite>
    <?xml version="1.0"?><testsuite name="s"><testcase name="d"><skipped/><failure/></testcase><testcase name="d"><flakyFailure/></testcase></testsuite>`;
  expect(listed(readJunit(xml))).toEqual(["passed A > a & b", "failed A > c", "skipped s > d", "flaky s > d #2"]);
  expect([readJunit(xml).complete, readJunit(xml.slice(0, -12)).complete]).toEqual([true, false]);
});

test("TAP: subtests, directives, several streams, and a plan that is not met", () => {
  const tap =
    "> npm test\r\nTAP version 14\n# Subtest: cart\n    ok 1 - adds\n    not ok 2 - halves\n    1..2\nnot ok 1 - cart\nok 2 - tax # SKIP\n1..2\nTAP version 13\n1..2\nnot ok 1 later # TODO\n";
  expect(listed(readTap(tap))).toEqual(["passed cart > adds", "failed cart > halves", "skipped tax", "skipped later"]);
  expect([readTap(tap).complete, readTap(`${tap}ok 2\n`).complete]).toEqual([false, true]);
  expect(readTap("ok then, all good").runners).toEqual([]);
});

test("no output makes a reader throw", () => {
  const pieces = [
    "\n",
    "{",
    "}",
    '{"Action":"fail","Package":"p","Test":7}',
    '{"event":"result","file":1}',
    "ok 1",
    "1..1",
    "TAP version 14",
    "    ",
    "<testsuite>",
    "<testcase name='a'>",
    "</testcase>",
    "<constructor/>",
    "   Running tests/a.rs (t/a-1f)",
    "running 1 test",
    "test a ... ",
  ];
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string()), { maxLength: 30 }), (parts) => {
      const text = parts.join("");
      const reports = [
        readJunit(text),
        readTap(text),
        readCargoTests(text, "."),
        readGoTests(text, String),
        readEvents(text, "/"),
      ];
      for (const { status } of joinReports(reports).tests)
        expect(["passed", "failed", "skipped", "flaky"]).toContain(status);
    }),
    { numRuns: 300 },
  );
});
