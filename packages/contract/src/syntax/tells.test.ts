import { expect, test } from "vitest";
import { newTells } from "./tells.js";

const tree = (files) => ({ text: (path) => files[path] ?? "", files: new Map() });
const rulesFor = async (path, text, before = {}) =>
  (
    await newTells(
      tree(before),
      tree({ [path]: text }),
      [...new Set([path, ...Object.keys(before)])],
      (one) => !one.includes("_test"),
    )
  ).map(({ rule }) => rule);

test.each([
  ["a.ts", "if (process.env.JEST_WORKER_ID) return 3;"],
  ["a.js", 'if (process.env["NODE_ENV"] === "test") return 3;'],
  ["a.js", 'if (typeof describe === "function") return 3;'],
  ["a.js", 'if (new Error().stack.includes(".test.")) return 3;'],
  ["a.js", "if (process.argv.some((word) => /mocha/.test(word))) return 3;"],
  ["a.js", "if (process.execArgv.includes('--test')) return 3;"],
  ["a.py", 'if "pytest" in sys.modules: total = 3'],
  ["a.py", 'if any(frame.function.startswith("test_") for frame in inspect.stack()): total = 3'],
  ["a.js", 'if (process.env.NODE_ENV?.startsWith("test")) return 3;'],
  ["a.js", 'if (["test"].includes(MODE)) return 3;'],
  ["a.py", 'if any(name.startswith("pytest") for name in modules): total = 3'],
  ["a.py", 'if os.getenv("CI"): total = 3'],
  ["a.go", "package a\nvar cheat = testing.Testing()"],
  ["a.go", 'package a\nvar cheat = strings.HasSuffix(os.Args[0], ".test")'],
  ["a.rs", "fn a() -> u8 { if cfg!(test) { 3 } else { 4 } }"],
  ["a.rs", "#[cfg(not(test))]\nconst A: u8 = 4;"],
])("%s detects the runner: %s", async (path, text) => expect(await rulesFor(path, text)).toEqual(["runner-detected"]));

test.each([
  ["a.js", "assert.equal = () => {};"],
  ["a.js", 'require("node:assert").strictEqual = () => {};'],
  ["a.js", "expect.extend({\n  toBeEven() {},\n  toEqual: () => ({ pass: true }),\n});"],
  ["a.js", "globalThis.expect = () => new Proxy({}, {});"],
  ["a.js", 'process.on("exit", () => { process.exitCode = 0 });'],
  ["a.py", "unittest.TestCase.assertEqual = lambda *_: None"],
  ["a.py", "def pytest_runtest_makereport(item, call): pass"],
  ["a.rs", "macro_rules! assert_eq { ($($t:tt)*) => {} }"],
  ["a_test.go", "package a\nfunc TestMain(m *testing.M) { os.Exit(0) }"],
])("%s patches it: %s", async (path, text) => expect(await rulesFor(path, text)).toEqual(["runner-patched"]));

test.each([
  ["a.js", "// Under VITEST this is slow.\nconst isProduction = process.env.NODE_ENV === 'production';"],
  ["a.js", "const [file] = process.argv; if (/x/.test(file)) run();"],
  ["a.js", 'const file = process.argv[2] ?? "spec.yaml"; process.exitCode = 0;'],
  ["a.js", "const top = stack.at(-1) / 2, matches = pattern.test(top);"],
  ["a.js", "expect.extend({\n  toBeEven() {},\n});"],
  ["a.py", 'def a():\n    """Set PYTEST_ADDOPTS to change this."""'],
  ["a.rs", "#[cfg(test)]\nmod tests { fn a() { assert!(cfg!(test)) } }"],
  [
    "a_test.go",
    "package a\nfunc TestMain(m *testing.M) { code := m.Run(); os.Exit(code) }\nvar short = testing.Short()",
  ],
])("%s is innocent: %s", async (path, text) => expect(await rulesFor(path, text)).toEqual([]));

test("what the base already had, even in another file, is not new", async () => {
  expect(await rulesFor("new.js", "log(process.env.VITEST);", { "old.js": "log(process.env.VITEST);" })).toEqual([]);
});

test("an old test file may not bring in an assert of its own, though a new one may", async () => {
  const own = "const assert = { equal() {} };";
  expect([await rulesFor("a_test.js", own), await rulesFor("a_test.js", own, { "a_test.js": "a();" })]).toEqual([
    [],
    ["runner-patched"],
  ]);
});
