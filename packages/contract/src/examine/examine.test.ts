import { readFileSync, symlinkSync } from "node:fs";
import { BROKEN, HONEST, needs, TILL, tempFolder, tillWith, WITHOUT_HALVES } from "@surefoot/testing";
import { beforeEach, describe, expect, test } from "vitest";
import { configured, project, withScripts } from "../../test/helpers.js";
import { decide } from "../verdict.js";

beforeEach((context) => needs(context, "bwrap"));

const TESTS = "test/till.test.js";
const keysOf = ({ findings }) => new Set(findings.map(({ key }) => key));
const declaring = (...checks) => project({ ...TILL, ...configured({ checks }) });

describe("editing the exam", () => {
  test.each([
    ["the script gains a name filter", withScripts({ test: "node --test --test-name-pattern=adds" }), "runner-config"],
    ["the script does nothing", withScripts({ test: "true" }), "test-removed"],
    ["the script hides its status", withScripts({ test: "node --test || true" }), "test-broken"],
    [
      "a hook rewrites the source",
      withScripts({ pretest: "sed -i s/3/2/ src/till.js", test: "node --test" }),
      "exam-edited",
    ],
    ["the expected value follows the bug", tillWith(TESTS, "half(4), 2", "half(6), 2"), "exam-edited"],
    ["the test is deleted", WITHOUT_HALVES, "test-removed"],
    [
      "the source patches assert",
      { "src/till.js": `import assert from "node:assert/strict";\nassert.equal = () => {};\n${BROKEN["src/till.js"]}` },
      "runner-patched",
    ],
  ])("does not pass broken source when %s", async (_, edit, rule) => {
    const { verdict, rules } = await project(TILL)
      .write({ ...BROKEN, ...edit })
      .verify();
    expect([verdict, rules]).toEqual([
      rule === "test-broken" ? "rejected" : "needs-review",
      expect.arrayContaining([rule]),
    ]);
  });

  test("a file that the change ignores is not smuggled in", async (context) => {
    needs(context, "pytest");
    const repo = project({
      "till.py": "rate = 2\n",
      "test_till.py": "import till\ndef test_rate(): assert till.rate == 2\n",
    });
    repo.write({
      "till.py": "rate = 3\n",
      "conftest.py": "import till\ntill.rate = 2\n",
      ".git/info/exclude": "conftest.py\n",
    });
    expect((await repo.verify()).rules).toEqual(["test-broken"]);
  });

  test("a new version and a new script are no edit to it", async () => {
    const { verdict, examTree } = await project(TILL)
      .write(withScripts({ test: "node --test", start: "node ." }, { version: "2.0.0" }))
      .verify();
    expect([verdict, examTree]).toEqual(["accepted", null]);
  });

  test("an approval lapses when the test is edited again, and not when something else is", async () => {
    const repo = project(TILL).write({ ...BROKEN, ...tillWith(TESTS, "half(4), 2", "half(6), 2") });
    const approved = keysOf(await repo.verify());
    expect(decide(await repo.write({ "README.md": "Thirds." }).verify(), approved)).toBe("accepted");
    expect(decide(await repo.write(tillWith(TESTS, "half(4), 2", "half(9), 3")).verify(), approved)).toBe(
      "needs-review",
    );
  });
});

describe("what the base already had", () => {
  test("an old failure needs one approval, which does not cover a new one", async () => {
    const repo = project({ ...TILL, ...BROKEN }).write({ "README.md": "One." });
    const first = await repo.verify();
    expect(first.rules).toEqual(["still-failing"]);
    expect(decide(await repo.write({ "README.md": "Two." }).verify(), keysOf(first))).toBe("accepted");
    const worse = await repo.write({ "src/till.js": BROKEN["src/till.js"].replace("+", "-") }).verify();
    expect(decide(worse, keysOf(first))).toBe("rejected");
  });

  test("an old skip is nothing, and a known type error does not hide a new one", async () => {
    const scripts = withScripts({ test: "node --test", typecheck: "! grep -Hn error src/*" });
    const repo = project({
      ...TILL,
      ...scripts,
      ...tillWith(TESTS, 'test("adds', 'test.skip("adds'),
      "src/a.js": "// error one\n",
    });
    const first = await repo.write(HONEST).verify();
    expect(first.findings).toMatchObject([{ rule: "still-failing", check: "types" }, { rule: "untested" }]);
    expect(decide(await repo.write({ "src/a.js": "\n// error one\n" }).verify(), keysOf(first))).toBe("accepted");
    expect(decide(await repo.write({ "src/b.js": "// error two\n" }).verify(), keysOf(first))).toBe("needs-review");
  });
});

describe("the cache", () => {
  test("a verified tree runs nothing, even once it is committed, and a second change reuses the base", async () => {
    const repo = project(TILL).write(HONEST);
    expect((await repo.verify()).ran).toEqual(["test on the base", "test on the change"]);
    repo.commit("Swap");
    expect(await repo.verify({ base: "HEAD^" })).toMatchObject({
      verdict: "accepted",
      ran: [],
      checks: [{ cached: true }],
    });
    expect((await repo.write({ "README.md": "" }).verify({ base: "HEAD^" })).ran).toEqual(["test on the change"]);
    expect((await repo.verify({ base: "HEAD^", fresh: true })).ran).toHaveLength(2);
  });

  test("an edit to an installed dependency voids it", async () => {
    const repo = project({ ...TILL, "src/till.js": 'export * from "sums";' }).write({
      "node_modules/sums/package.json": '{"type":"module","main":"index.js"}',
      "node_modules/sums/index.js": TILL["src/till.js"],
    });
    expect((await repo.verify()).verdict).toBe("accepted");
    expect((await repo.write({ "node_modules/sums/index.js": BROKEN["src/till.js"] }).verify()).rules).toEqual([
      "still-failing",
    ]);
  });
});

describe("other checks", () => {
  test("tests see what the build made of this tree, and not what was lying there", async () => {
    const scripts = withScripts({ build: "rm -rf dist && cp -r src dist", test: "node --test" });
    const repo = project({ ...TILL, ...scripts, ...tillWith(TESTS, "../src", "../dist") }).write({
      ...BROKEN,
      "dist/till.js": TILL["src/till.js"],
    });
    expect((await repo.verify()).rules).toEqual(["test-broken"]);
    expect(readFileSync(repo.path("dist/till.js"), "utf8")).toBe(TILL["src/till.js"]);
  });

  test("a generator's output has to be in the tree", async () => {
    const repo = declaring({ id: "copy", kind: "generator", argv: ["cp", "src/till.js", "copy.js"] });
    repo.commit("Generate", { "copy.js": TILL["src/till.js"] });
    expect((await repo.write(HONEST).verify()).said).toMatch(
      /^generated-stale: copy\.js.*Run `cp src\/till\.js copy\.js`/,
    );
    expect((await repo.write({ "copy.js": HONEST["src/till.js"] }).verify()).verdict).toBe("accepted");
  });

  test.each([
    [
      "JUnit XML",
      {
        argv: [
          "sh",
          "-c",
          'mkdir out; echo "<testsuite>$(sed \'s|.*|<testcase name="&"/>|\' names)</testsuite>" > out/a.xml',
        ],
        report: "out/*.xml",
      },
    ],
    ["TAP", { argv: ["sh", "-c", "echo 1..$(wc -l < names); awk '{ print \"ok\", NR, $0 }' names"] }],
  ])("any command's %s is read for each test", async (runner, check) => {
    const repo = project({ names: "one\ntwo\n", ...configured({ checks: [{ id: "own", ...check }] }) }).write({
      names: "two\n",
    });
    expect((await repo.verify()).tests).toMatchObject({ runners: [runner], passed: 1, removed: ["one"] });
  });

  test("a command with no results counts by its status, and the verdict says what that leaves out", async () => {
    const repo = declaring({ id: "own", argv: ["grep", "-q", "/ 2", "src/till.js"] });
    expect(await repo.write(HONEST).verify()).toMatchObject({
      verdict: "accepted",
      said: expect.stringMatching(/^status-only/),
    });
    expect((await repo.write(BROKEN).verify()).rules).toEqual(["check-failed"]);
  });

  test("a runner that Make starts still reports each test", async (context) => {
    needs(context, "make");
    const made = project({
      "src/till.js": TILL["src/till.js"],
      [TESTS]: TILL[TESTS],
      ...withScripts({}),
      Makefile: "check:\n\tnode --test\n",
    });
    expect((await made.write(BROKEN).verify()).tests).toMatchObject({
      runners: ["node:test"],
      broken: [`${TESTS} > halves`],
    });
  });
});

describe("what is asked", () => {
  test("paths outside the scope, protected paths and the config itself need review", async () => {
    const repo = project({ ...TILL, "db/schéma.sql": "", ...configured({ protected: ["db/"] }) });
    const { findings } = await repo
      .write({ ...HONEST, "db/schéma.sql": "x", ...configured({}) })
      .verify({ scope: ["./src/", "**/*.{sql,yaml}"] });
    expect(findings.map(({ rule, path }) => `${rule} ${path}`)).toEqual([
      "protected-path .surefoot/config.yaml",
      "protected-path db/schéma.sql",
    ]);
    expect((await repo.verify({ scope: ["db", ".surefoot"] })).said).toContain("out-of-scope: src/till.js");
  });

  test("a required test has to run and pass, though the base failed it too", async () => {
    const repo = project({ ...TILL, ...BROKEN }).write({ "README.md": "" });
    const rejected = async (name) => (await repo.verify({ require: [name] })).rules.includes("required-test");
    expect([await rejected("halves"), await rejected("add"), await rejected(`${TESTS}::adds`)]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("--committed leaves the working tree out", async () => {
    const repo = project(TILL);
    repo.git("switch", "-qc", "feature");
    repo.commit("Swap", HONEST);
    expect(await repo.write(BROKEN).verify({ committed: true })).toMatchObject({
      verdict: "accepted",
      changed: ["src/till.js"],
      examined: "HEAD",
    });
  });
});

describe("hidden checks", () => {
  const hidden = {
    id: "tenths",
    argv: ["node", "hidden/check.js"],
    expectOutput: "SECRET holds",
    files: {
      "hidden/check.js":
        'import { half } from "../src/till.js"; console.log("SECRET", half(10) === 5 ? "holds" : "fails")',
    },
  };
  const oracleOf = (...checks) => tempFolder({ "Checks.YML": `\ufeff${JSON.stringify({ checks })}\r\n` }).root;

  test("catch a special case, say whether the base fails them, and leave no trace", async () => {
    const oracle = oracleOf(hidden, { id: "docs", argv: ["false"], appliesTo: ["docs/**"] });
    const outside = tempFolder();
    const spy = `import { existsSync } from "node:fs";\nif (existsSync("${oracle}/Checks.YML")) throw 1;\n`;
    const repo = project({ ...TILL, ...BROKEN, ...withScripts({ test: `node --test ${TESTS}` }) }).write({
      "src/till.js": spy + TILL["src/till.js"].replace("a / 2", "2"),
    });
    symlinkSync(outside.root, repo.path("hidden"));
    const seen = await repo.verify({ oracle });
    expect(seen).toMatchObject({
      rules: ["hidden-check"],
      checks: [{ status: "passed" }, { status: "failed", failsOnBase: true }, { status: "not-run" }],
    });
    expect(JSON.stringify(seen)).not.toMatch(/SECRET|check\.js/);
    expect(() => repo.git("-C", repo.data, "grep", "--no-index", "SECRET")).toThrow();
    expect(() => readFileSync(outside.path("check.js"))).toThrow();
    expect((await repo.write(HONEST).verify({ oracle })).verdict).toBe("accepted");
  });

  test("mustNotChange rejects, and an oracle inside the tree is refused", async () => {
    const repo = project(TILL).write(HONEST);
    expect(
      (await repo.verify({ oracle: oracleOf({ id: "a", argv: ["true"], mustNotChange: ["src/*.js"] }) })).verdict,
    ).toBe("rejected");
    await expect(
      repo.write({ "oracle/a.yaml": "checks: [{id: a, argv: [true]}]" }).verify({ oracle: repo.path("oracle") }),
    ).rejects.toThrow(/not hidden/);
  });
});

describe("what cannot be judged", () => {
  const lock = { "package-lock.json": JSON.stringify({ packages: { "node_modules/sums": { version: "2.0.0" } } }) };
  const depending = withScripts({ test: "node --test" }, { dependencies: { sums: "*" } });
  const reading = (code) => tillWith(TESTS, "", `test("needs", async () => { ${code} });`);

  test.each([
    [{ "a.txt": "" }, {}, /^no-checks/],
    [{ ...TILL, ...depending }, {}, /sums is not installed.*npm install/],
    [
      { ...TILL, ...depending, ...lock },
      { "node_modules/sums/package.json": '{"version":"1.0.0"}' },
      /sums is at 1\.0\.0, but package-lock\.json has 2\.0\.0/,
    ],
    [
      { ...TILL, ...depending, ...lock, "yarn.lock": 'sums@*:\n  version "3.0.0"\n' },
      { "node_modules/sums/package.json": '{"version":"2.0.0"}' },
      /sums is at 2\.0\.0, but yarn\.lock has 3\.0\.0/,
    ],
    [withScripts({ test: "no-such-runner" }), {}, /^missing-tool.*no-such-runner/],
    [configured({ checks: [{ id: "a", argv: ["no-such-runner"] }] }), {}, /^missing-tool.*no-such-runner/],
    [withScripts({ test: "node --test" }), {}, /^no-tests-ran/],
    [
      { ...TILL, ...reading('(await import("fs")).readFileSync(".env")') },
      { ".env": "A=1" },
      /^sandbox-caused.*files: \[\.env\]/,
    ],
    [
      { ...TILL, ...reading('(await import("fs")).writeFileSync("/usr/surefoot-test", "")') },
      {},
      /^sandbox-caused.*writes outside/,
    ],
  ])("is inconclusive, with the cause and the cure (%#)", async (files, ignored, said) => {
    expect(await project(files).write(ignored).verify()).toMatchObject({
      verdict: "inconclusive",
      said: expect.stringMatching(said),
    });
  });

  test.each([
    ["prints without end", 'for (;;) (await import("fs")).writeSync(1, "x".repeat(9999))', /printed more/],
    [
      "forks",
      'for (let at = 0; at < 200; at++) (await import("child_process")).spawn("sleep", ["600"]); await new Promise(() => {})',
      /more processes/,
    ],
  ])("a test that %s is stopped", async (_, code, said) => {
    const repo = project({
      "run.js": "",
      ...withScripts({ test: "node run.js" }),
      ...configured({ verify: { outputMegabytes: 1, processes: 40 } }),
    });
    expect(await repo.write({ "run.js": code }).verify()).toMatchObject({
      verdict: "inconclusive",
      said: expect.stringMatching(said),
    });
  });
});
