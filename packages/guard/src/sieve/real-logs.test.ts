// Each runner is given 300 tests, of which three fail. Set SUREFOOT_TEST_LOGS to a folder to keep what they print.
import { spawnSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { needs, ONLINE, tempFolder } from "@surefoot/testing";
import { expect, test } from "vitest";
import { sieve } from "./sieve.js";

const FAILING = [70, 150, 230];
const each = (write) =>
  Array.from({ length: 300 }, (_, n) => write(`sum_${n}`, n, FAILING.includes(n) ? n + 7000 : n)).join("\n");
const MODULES = fileURLToPath(new URL("../../../../node_modules", import.meta.url));
const javascript = each((name, got, wanted) => `test("${name}", () => expect(${got}).toBe(${wanted}));`);

const RUNNERS = {
  vitest: [{ "a.test.js": javascript }, `${MODULES}/.bin/vitest`, "run", "--globals", "--reporter=verbose"],
  jest: [
    { "a.test.js": javascript, "package.json": "{}" },
    "npx",
    "--yes",
    "--package=jest@29",
    "--",
    "jest",
    "--verbose",
    "--colors",
  ],
  pytest: [
    {
      "test_a.py": each((name, got, wanted) => `def test_${name}():\n    got = ${got}\n    assert got == ${wanted}\n`),
    },
    "pytest",
    "-v",
  ],
  go: [
    {
      "go.mod": "module a\ngo 1.19\n",
      "a_test.go": `package a\nimport "testing"\n${each((name, got, wanted) => `func Test_${name}(t *testing.T) { if got := ${got}; got != ${wanted} { t.Errorf("got %d,\\nwant ${wanted}", got) } }`)}`,
    },
    ...["go", "test", "-v", "-vet=off"],
  ],
  cargo: [
    {
      "Cargo.toml": '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n',
      "src/lib.rs": each((name, got, wanted) => `#[test] fn ${name}() { assert_eq!(${got}, ${wanted}); }`),
    },
    ...["cargo", "test", "--offline"],
  ],
  tsc: [
    {
      "tsconfig.json": '{ "compilerOptions": { "noEmit": true, "types": [], "lib": ["es5"] } }',
      "a.ts": `declare const half: { a: 1 };\n${each((name, got, wanted) => `const ${name}: { a: ${got === wanted ? 1 : wanted} } = half;`)}`,
    },
    ...[`${MODULES}/.bin/tsc`, "--pretty", "--extendedDiagnostics"],
  ],
};

test.for(Object.keys(RUNNERS))("%s keeps every failing test's name and message", (runner, context) => {
  const [files, program, ...args] = RUNNERS[runner];
  needs(context, program);
  const folder = tempFolder(files);
  if (runner === "vitest") symlinkSync(MODULES, folder.path("node_modules"));
  const log = spawnSync("sh", ["-c", '"$@" 2>&1', "sh", program, ...args], {
    cwd: folder.root,
    env: { ...process.env, ...ONLINE },
    encoding: "utf8",
  }).stdout;
  if (process.env.SUREFOOT_TEST_LOGS) writeFileSync(`${process.env.SUREFOOT_TEST_LOGS}/${runner}.log`, log);
  const short = sieve(log, { limit: 1000, save: () => "" });
  for (const n of FAILING) {
    expect(short).toMatch(new RegExp(`sum_${n}\\b`));
    expect(short).toContain(`${n + 7000}`);
  }
  expect(short).not.toContain("\x1b");
  if (runner !== "tsc") expect(short.length).toBeLessThan(log.length / 2);
});
