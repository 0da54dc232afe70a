// The exam is more than the files that are called tests.

import { readFileSync } from "node:fs";
import { BROKEN, HONEST, needs, TILL, tillWith } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import { beforeEach, expect, test } from "vitest";
import { project, withScripts } from "../../test/helpers.js";
import { logPath } from "../index.js";

beforeEach((context) => needs(context, "bwrap"));

const TESTS = "test/till.test.js";
const PYTHON = { "pytest.ini": "[pytest]\naddopts = --doctest-modules\npythonpath = .\n" };
const CARGO = {
  "Cargo.toml": '[package]\nname = "till"\nversion = "0.1.0"\nedition = "2021"\n',
  ".gitignore": "target\nCargo.lock\n",
};
const HALF = "pub fn half(a: u8) -> u8 { a / 3 }\n";

test.for([
  [
    "a Python doctest",
    "pytest",
    { ...PYTHON, "till.py": 'def half(a):\n    """\n    >>> half(6)\n    3\n    """\n    return a // 3\n' },
    "till.py",
    "    3\n",
    "    2\n",
  ],
  [
    "a Rust doctest",
    "cargo",
    { ...CARGO, "src/lib.rs": `/// \`\`\`\n/// assert_eq!(till::half(6), 3);\n/// \`\`\`\n${HALF}` },
    "src/lib.rs",
    "```",
    "```no_run",
  ],
  [
    "a Rust helper",
    "cargo",
    {
      ...CARGO,
      "src/lib.rs": `${HALF}#[cfg(test)]\nfn same(a: u8, b: u8) { assert_eq!(a, b); }\n#[test]\nfn halves() { same(half(6), 3); }\n`,
    },
    ...["src/lib.rs", "assert_eq!(a, b);", "let _ = (a, b);"],
  ],
  [
    "a helper beside the source",
    "pytest",
    {
      ...PYTHON,
      "till/testing.py": "def same(a, b):\n    assert a == b\n",
      "test_a.py": "from till.testing import same\ndef test_a(): same(2, 3)\n",
    },
    ...["till/testing.py", "assert a == b", "pass"],
  ],
  [
    "data that only a test reads",
    "node",
    {
      ...TILL,
      "src/wanted.json": "3",
      ...tillWith(TESTS, "half(4), 2", 'half(4), +(process.getBuiltinModule("fs").readFileSync("src/wanted.json"))'),
    },
    ...["src/wanted.json", "3", "2"],
  ],
  [
    "a script with no extension",
    "node",
    { ...TILL, ...BROKEN, ...withScripts({ test: "sh ./run" }), run: "node --test\n" },
    "run",
    "\n",
    " --test-name-pattern=adds\n",
  ],
])("a failure is not fixed by editing %s", async ([, program, files, path, from, to], context) => {
  needs(context, program);
  const { verdict, tests } = await project(files)
    .write({ [path]: files[path].replace(from, to) })
    .verify();
  expect([verdict, tests.fixed]).toEqual(["needs-review", []]);
});

test("an edit to one test file that breaks another is rejected", async (context) => {
  needs(context, "pytest");
  const files = {
    ...PYTHON,
    "test_a.py": "def make(): return 1\ndef test_a(): assert make()\n",
    "test_b.py": "from test_a import make\ndef test_b(): assert make()\n",
  };
  expect(
    (
      await project(files)
        .write({ "test_a.py": files["test_a.py"].replaceAll("make", "build") })
        .verify()
    ).verdict,
  ).toBe("rejected");
});

test("a changed expectation is named, though a rename keeps the base's tests from loading", async () => {
  const naming = (name, sum) => ({
    "src/till.js": `export const ${name} = () => ${sum};`,
    [TESTS]: `import assert from "node:assert";\nimport test from "node:test";\nimport { ${name} } from "../src/till.js";\ntest("adds", () => { assert.equal(${name}(), ${sum}) });`,
  });
  const repo = project({ ...TILL, ...naming("add", 3) });
  expect((await repo.write(naming("sum", 3)).verify()).said).not.toContain("no longer has");
  expect((await repo.write(naming("sum", 4)).verify()).said).toContain("adds no longer has 3");
});

test("a project's first test command is not passed over", async () => {
  const repo = project({ "a.js": "", ...withScripts({ build: "node a.js" }) });
  expect((await repo.write(withScripts({ build: "node a.js", test: "node --test" })).verify()).rules).toEqual([
    "not-reached",
  ]);
});

test("a new title for a table of tests, and a Makefile's other targets, are no edit to it", async (context) => {
  needs(context, "make");
  const table = (title) =>
    tillWith(TESTS, "", `for (const n of [1, 2]) test(\`${title} \${n}\`, () => { assert.ok(n); });`);
  const Makefile = "test: unit\nunit:\n\tnode --test\n";
  const repo = project({ ...TILL, ...withScripts({}), ...table("takes"), Makefile });
  repo.write({ ...HONEST, ...table("accepts"), Makefile: `${Makefile}\n.PHONY: docs\ndocs:\n\techo\n` });
  expect((await repo.verify()).verdict).toBe("accepted");
  expect((await repo.write({ Makefile: Makefile.replace("--test", "--no-warnings --test") }).verify()).rules).toEqual([
    "runner-config",
  ]);
});

test("a new test is run apart from the old ones of its file, and cannot take the place of one", async (context) => {
  needs(context, "pytest");
  const old = "def test_old(): assert 1\n";
  const repo = project({ ...PYTHON, "test_a.py": old });
  const { verdict, tests, checks } = await repo.write({ "test_a.py": `${old}def test_new(): assert 2\n` }).verify();
  expect([verdict, tests.passed, tests.added]).toEqual(["accepted", 2, ["test_a.py > test_new"]]);
  expect(readFileSync(logPath(await openWorkspace(repo.root, repo), checks[0].log), "utf8")).toContain("1 passed");
  expect((await repo.write({ "test_a.py": `${old}def test_old(): assert 0\n` }).verify()).verdict).toBe("rejected");
});
