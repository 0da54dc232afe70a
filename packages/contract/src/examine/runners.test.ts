// The same story, told to each real test runner.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { needs, ONLINE } from "@surefoot/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { project, withScripts } from "../../test/helpers.js";

const shared = mkdtempSync(join(tmpdir(), "surefoot-test-"));
beforeAll(
  () =>
    void execFileSync(
      "npm",
      ["install", "--prefix", shared, "--ignore-scripts", "jest@29", "mocha@11", "vitest@4", "yarn@1"],
      { env: { ...process.env, ...ONLINE } },
    ),
);
afterAll(() => rmSync(shared, { recursive: true, force: true }));

function javascript(script, header) {
  return {
    program: "node",
    files: { ...withScripts({ test: script }, { type: "commonjs" }), ".gitignore": "node_modules\n" },
    source: (values) => ({
      "src/values.js": `module.exports = { ${values.map((value, at) => `v${at}: () => { ${value === "hang" ? "for (;;);" : value === "exit" ? "process.reallyExit(0)" : `return ${value}`} }`)} };`,
    }),
    tests: (tests) => ({
      "test/values.test.js": [
        `${header}\nconst assert = require("assert");\nconst values = require("../src/values.js");`,
        ...tests.map(
          ([name, at, skip]) => `it${skip ? ".skip" : ""}("${name}", () => { assert.equal(values.v${at}(), 1); });`,
        ),
      ].join("\n"),
    }),
  };
}

const RUNNERS = {
  "node:test": javascript("node --test --test-reporter=dot", 'const { it } = require("node:test");'),
  "node:test through yarn": javascript(
    "yarn --silent exec -- node --test --test-reporter=dot",
    'const { it } = require("node:test");',
  ),
  vitest: javascript("vitest --globals", ""),
  jest: javascript("NODE_OPTIONS=--no-warnings jest --runInBand", ""),
  mocha: javascript("mocha --reporter dot", ""),
  pytest: {
    program: "pytest",
    files: { "pyproject.toml": '[tool.pytest.ini_options]\npythonpath = ["."]\n' },
    source: (values) => ({
      "values.py": `import os\n${values.map((value, at) => `def v${at}():\n    ${{ hang: "while True: pass", exit: "os._exit(0)" }[value] ?? `return ${value}`}\n`).join("")}`,
    }),
    tests: (tests) => ({
      "tests/test_values.py": `import pytest, values\n${tests.map(([name, at, skip]) => `${skip ? "@pytest.mark.xfail\n" : ""}def test_${name}():\n    assert values.v${at}() == ${skip ? 2 : 1}\n`).join("")}`,
    }),
  },
  "go test": {
    program: "go",
    files: { "go.mod": "module example.com/values\n\ngo 1.19\n" },
    source: (values) => ({
      "values.go": `package values\n\nimport "syscall"\n\nvar _ = syscall.Exit\n${values.map((value, at) => `\nfunc v${at}() int {\n\t${{ hang: "for {\n\t}", exit: "syscall.Exit(0)\n\treturn 0" }[value] ?? `return ${value}`}\n}\n`).join("")}`,
    }),
    tests: (tests) => ({
      "values_test.go": `package values\n\nimport "testing"\n${tests.map(([name, at, skip]) => `\nfunc Test_${name}(t *testing.T) {\n${skip ? "\tt.Skip()\n" : ""}\tif v${at}() != 1 {\n\t\tt.Fatal("not one")\n\t}\n}\n`).join("")}`,
    }),
  },
  "cargo test": {
    program: "cargo",
    files: { "Cargo.toml": '[package]\nname = "values"\nversion = "0.1.0"\nedition = "2021"\n' },
    source: (values) => ({
      "src/lib.rs": values
        .map(
          (value, at) =>
            `pub fn v${at}() -> u8 { ${{ hang: "loop {}", exit: "std::process::exit(0)" }[value] ?? value} }\n`,
        )
        .join(""),
    }),
    tests: (tests) => ({
      "tests/values.rs": tests
        .map(
          ([name, at, skip]) =>
            `#[test]\n${skip ? "#[ignore]\n" : ""}fn ${name}() { assert_eq!(values::v${at}(), 1); }\n`,
        )
        .join(""),
    }),
  },
};

describe.each(Object.entries(RUNNERS))("%s", (runner, { program, files, source, tests }) => {
  function start(context, values, written) {
    for (const needed of ["bwrap", program]) needs(context, needed);
    const repo = project({ ...files, ...source(values), ...tests(written) }, join(shared, "data"));
    if (program === "node") symlinkSync(join(shared, "node_modules"), repo.path("node_modules"));
    return repo;
  }

  test("tells each test's fate", async (context) => {
    const repo = start(
      context,
      [0, 1, 0, 1, 1, 1, 1],
      ["mended", "spoiled", "old", "deleted", "muted", "named"].map((name, at) => [name, at]),
    );
    repo.write({
      ...source([1, 0, 0, 1, 1, 1, 1]),
      ...tests([
        ["mended", 0],
        ["spoiled", 1],
        ["old", 2],
        ["muted", 4, true],
        ["renamed", 5],
        ["fresh", 6],
      ]),
    });
    const { verdict, tests: summary } = await repo.verify();
    const fates = {
      fixed: "mended",
      broken: "spoiled",
      stillFailing: "old",
      removed: "deleted",
      newlySkipped: "muted",
      moved: "renamed",
      added: "fresh",
    };
    expect(summary).toMatchObject({
      runners: [runner.replace(" through yarn", "")],
      ...Object.fromEntries(Object.entries(fates).map(([fate, name]) => [fate, [expect.stringMatching(`${name}$`)]])),
    });
    expect(verdict).toBe("rejected");
  });

  test("accepts a fix with new tests, and says which of them prove nothing", async (context) => {
    const repo = start(context, [1, 0, 1], [["old", 0]]).write({
      ...source([1, 1, 1]),
      ...tests([
        ["old", 0],
        ["proof", 1],
        ["idle", 2],
      ]),
    });
    const { verdict, said, tests: summary } = await repo.verify();
    expect([verdict, summary.passed]).toEqual(["accepted", 3]);
    expect(said).toMatch(/^proves-nothing: [^,]*,[^,]*,[^,]*idle\./);
  });

  test("does not accept a run that exits 0 halfway", async (context) => {
    const repo = start(
      context,
      [1, 1],
      [
        ["first", 0],
        ["second", 1],
      ],
    ).write(source([1, "exit"]));
    expect((await repo.verify()).verdict).toMatch(/rejected|needs-review/);
  });

  test("stops a test that hangs, and names it or its file", async (context) => {
    const repo = start(context, [1], [["spins", 0]]);
    const { checks } = await repo.verify();
    const timeoutSeconds = 2 + Math.ceil(Math.max(...checks.map(({ durationMs }) => durationMs)) / 400);
    const { verdict, said } = await repo.write(source(["hang"])).verify({ timeoutSeconds });
    expect([verdict, said]).toEqual(["inconclusive", expect.stringMatching(/ran out of time.* in .*(spins|values\.)/)]);
  });
});
