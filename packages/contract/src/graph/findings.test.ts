import { BROKEN, HONEST, needs, TILL, tillWith } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import { expect, test } from "vitest";
import { configured, project } from "../../test/helpers.js";
import { decide, examineAffected } from "../index.js";

const REPORT = {
  "src/report.js": 'import { double } from "./extra.js";\nexport const report = () => double(2);\n',
  "src/extra.js": "export const double = (a) => a * 2;\n",
};
const notes = ({ findings }, rule) => findings.filter((one) => one.rule === rule).map(({ message }) => message);

test("a changed declaration that no passing test reaches is noted, and blocks where the policy says so", async () => {
  const repo = project({ ...TILL, ...REPORT });
  repo.write({ ...HONEST, "src/extra.js": "export const double = (a) => a + a;\n" });
  const plain = await repo.verify();
  expect([plain.verdict, notes(plain, "untested")]).toEqual([
    "accepted",
    ["No passing test was seen to reach double in src/extra.js."],
  ]);
  const strict = await repo.verify({ config: { name: "strict", text: "require_tests: [src/]" } });
  expect([strict.verdict, notes(strict, "needs-test")]).toEqual([
    "needs-review",
    ["No passing test reaches double in src/extra.js."],
  ]);
});

test("neither a skipped test nor a file that passes for generated meets the policy", async () => {
  const skipped = tillWith("test/till.test.js", 'test("adds"', 'test.skip("adds"');
  const repo = project({ ...TILL, ...REPORT, ...skipped, ...configured({ require_tests: ["src/"] }) });
  repo.write({ ...HONEST, "src/extra.js": "// @generated\nexport const double = (a) => a;\n" });
  expect(notes(await repo.verify(), "needs-test")).toEqual([
    "No passing test reaches add in src/till.js.",
    "What reaches src/extra.js cannot be told, since it looks generated.",
  ]);
});

test("a consumer that is left behind needs review, with the impact, until it is updated", async () => {
  const repo = project({ ...TILL, ...REPORT });
  repo.write({ "src/extra.js": "export const double = (a, b) => a * b;\n" });
  const stale = await repo.verify();
  expect([stale.verdict, stale.rules]).toEqual(["needs-review", ["stale-consumer"]]);
  expect(stale.findings[0].impact).toMatchObject({
    symbol: "double",
    change: "signature",
    consumers: [{ path: "src/report.js", line: 2, verdict: "breaking" }, { edge: "imports" }],
  });
  repo.write({ "src/report.js": REPORT["src/report.js"].replace("2", "2, 2") });
  expect((await repo.verify()).verdict).toBe("accepted");
});

test("top-level code, and what only a skipped test's helper calls, need a test too", async () => {
  const helper =
    'import test from "node:test";\nimport { double } from "../src/extra.js";\nconst twice = () => double(1);\n';
  const tests = { "test/a.test.js": `${helper}test.skip("a", () => twice());\ntest("b", () => {});\n` };
  const repo = project({
    ...TILL,
    ...REPORT,
    ...tests,
    "src/boot.js": "if (process.env.X) boot();\n",
    ...configured({ require_tests: ["src/"] }),
  });
  repo.write({ "src/boot.js": "if (!process.env.X) boot();\n", "src/extra.js": "export const double = (a) => a;\n" });
  expect(notes(await repo.verify(), "needs-test")).toEqual([
    "No passing test reaches double in src/extra.js.",
    "No passing test reaches the top-level code in src/boot.js.",
  ]);
});

async function affected(repo) {
  const seen = await examineAffected(await openWorkspace(repo.root, { data: repo.data }));
  return {
    verdict: decide(seen),
    rules: seen.findings.map(({ rule }) => rule),
    tests: seen.checks.find(({ tests }) => tests)?.tests,
  };
}

test("the quick check runs only the reaching tests, and never accepts", async () => {
  const repo = project({
    ...TILL,
    ...REPORT,
    "test/other.test.js": 'import test from "node:test";\ntest("fails", () => { throw 1; });\n',
  });
  repo.write(HONEST);
  expect(await affected(repo)).toMatchObject({
    verdict: "inconclusive",
    rules: ["partial"],
    tests: { passed: 2, failed: 0 },
  });
  repo.write(BROKEN);
  expect(await affected(repo)).toMatchObject({ verdict: "rejected", rules: ["test-broken", "partial"] });
  repo.write({ "src/till.js": TILL["src/till.js"], "src/extra.js": "export const double = (a) => a + a;\n" });
  expect(await affected(repo)).toEqual({ verdict: "inconclusive", rules: ["partial"], tests: undefined });
});

test("pytest's results are matched to the tests that reach a change", async (context) => {
  needs(context, "pytest");
  const repo = project({
    "pytest.ini": "[pytest]\npythonpath = .\n",
    "till.py": "def add(a, b): return a + b\ndef half(a): return a / 2\n",
    "tests/test_add.py":
      "import pytest, till\nclass TestAdd:\n    @pytest.mark.parametrize('a', [1])\n    def test_add(self, a): assert till.add(a, 2) == 3\n",
    "tests/test_other.py": "def test_other(): assert False\n",
    ...configured({ require_tests: ["till.py"], checks: [{ id: "test", argv: ["pytest"] }] }),
  });
  repo.write({ "till.py": "def add(a, b): return b + a\ndef half(a): return a * 0.5\n" });
  expect(await affected(repo)).toMatchObject({ rules: ["partial"], tests: { passed: 1, failed: 0 } });
  expect(notes(await repo.verify(), "needs-test")).toEqual(["No passing test reaches half in till.py."]);
});
