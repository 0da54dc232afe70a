import { tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { indexOf } from "../../test/helpers.js";
import { impactSince } from "./since.js";

async function impactOfEdit(files, edits) {
  const repo = tempRepo(files);
  for (const [path, text] of Object.entries(edits)) text === null ? repo.remove(path) : repo.write({ [path]: text });
  const index = indexOf(repo);
  const { symbols, consumers, tests } = await index.graph(async (graph) => impactSince(await index.workspace(), graph));
  return {
    changes: symbols.map(({ change, symbol }) => `${change} ${symbol}`).join(", "),
    breaking: consumers
      .filter(({ verdict }) => verdict === "breaking")
      .map(({ path, line }) => `${path}:${line}`)
      .join(" "),
    tests,
  };
}

const USE = {
  ts: 'import { f } from "./a";\nexport function g() { return f(1); }\n',
  py: "from a import f\ndef g(): return f(1)\n",
};

test.each([
  ["ts", "export function f(a) { return 1; }", "// Why.\nexport function f( a ) {\n  return 1 // one\n}", "", ""],
  ["ts", "export function f(a) { return 1; }", "export function f(a) { return 2; }", "behaviour f", ""],
  ["ts", "export function f(a) {}", "export function f(a, b) {}", "signature f", "use.ts:2"],
  ["ts", "export function f(a) {}", "export function f(a, b = 1, ...c) {}", "signature f", ""],
  ["ts", "export const f = (a: number) => 1;", "export const f = (a: string) => 1;", "signature f", "use.ts:2"],
  ["ts", "export const f = (a: number) => 1;", "export const f = (b: number | string) => 1;", "signature f", ""],
  ["ts", "export function f(a) {}", "export async function f(a) {}", "signature f", "use.ts:2"],
  ["ts", "export function f(a) { return 1; }", "export function h(a) { return 1; }", "rename f", "use.ts:1 use.ts:2"],
  ["ts", "export function f(a) {}", "export function h() {}", "remove f, add h", "use.ts:1 use.ts:2"],
  [
    "ts",
    "export function f() {}\nexport const x = 1;",
    "function f() {}\nexport const x = 1;",
    "remove f",
    "use.ts:1 use.ts:2",
  ],
  ["ts", "export class f { a = 1; }", "export class f { a = 1; b = 2; }", "add_field f", ""],
  ["py", 'def f(a):\n    "Old."\n    return 1', 'def f(a):\n    "New."\n    return 1', "", ""],
  [
    "py",
    "def f(a):\n    if a:\n        a()\n        a()",
    "def f(a):\n    if a:\n        a()\n    a()",
    "behaviour f",
    "",
  ],
  ["ts", "export const f = () => 'a b';", 'export const f = () => "ab";', "behaviour f", ""],
  ["ts", "export function f(a, b?) {}", "export function f(a) {}", "signature f", ""],
  ["ts", "export function f(o: { a: 1 }) {}", "export function f(o: { a: 1; b?: 2 }) {}", "signature f", ""],
  ["ts", "export function f(a) {}", "export default function f(a) {}", "remove f", "use.ts:1 use.ts:2"],
  ["ts", "export function f(a) {}", 'export { basename as f } from "node:path";', "remove f", ""],
  ["ts", "export function f(a) {}", "// @generated\nexport function f(a) {}", "", ""],
  ["ts", "export class f {}", "export class f { constructor(a) {} }", "signature f.constructor", ""],
  ["ts", "export const f = (a) => a.split(/;/);", "export const f = (a) => a.split(/ /);", "behaviour f", ""],
  ["py", "def f(a, b=1): pass", "def f(*args, **more): pass", "signature f", ""],
  ["py", "def f(a: int): pass", "def f(a: str, *, b=1): pass", "signature f", ""],
  ["py", "def f(a): pass", "def f(a, *, b): pass", "signature f", "use.py:2"],
  ["py", "def f(a, b=1): pass", "def f(b, a=1): pass", "signature f", "use.py:2"],
  [
    "py",
    "class f:\n    def __init__(self, a): pass",
    "class f:\n    def __init__(self, a, b): pass",
    "signature f.__init__",
    "use.py:2",
  ],
  ["py", "def f(a): pass", null, "remove f", "use.py:1 use.py:2"],
])("%s: %j to %j", async (ending, before, after, changes, breaking) => {
  const files = { [`a.${ending}`]: before, [`use.${ending}`]: USE[ending] };
  expect(await impactOfEdit(files, { [`a.${ending}`]: after })).toMatchObject({ changes, breaking });
});

test("a consumer that was updated, or that still finds what moved, does not break", async () => {
  const files = {
    "a.ts": "export function f(a) {}",
    "use.ts": USE.ts,
    "use.test.ts": 'import { g } from "./use";\nit("g", () => g());',
  };
  const updated = { "a.ts": "export function f(a, b) {}", "use.ts": USE.ts.replace("1", "1, 2") };
  expect(await impactOfEdit(files, updated)).toEqual({
    changes: "signature f, behaviour g",
    breaking: "",
    tests: ["use.test.ts"],
  });
  expect(await impactOfEdit(files, { "a.ts": 'export { f } from "./b";', "b.ts": files["a.ts"] })).toMatchObject({
    breaking: "",
  });
});

test("a name that a barrel stops offering, or that moves and changes, breaks those that rely on it", async () => {
  const files = { "b.ts": "export function f(a) {}", "a.ts": 'export * from "./b";', "use.ts": USE.ts };
  expect(await impactOfEdit(files, { "a.ts": "export {};" })).toMatchObject({
    changes: "remove f",
    breaking: "use.ts:1 use.ts:2",
  });
  expect(await impactOfEdit(files, { "b.ts": "", "a.ts": "export function f(a, b) {}" })).toMatchObject({
    breaking: "use.ts:2",
  });
});

test("a parameter's new name breaks only the callers that spell the old one", async () => {
  const files = { "a.py": "def f(a): pass", "use.py": `${USE.py}def h(): return f(a=1)\n` };
  expect((await impactOfEdit(files, { "a.py": "def f(b): pass" })).breaking).toBe("use.py:3");
});

test("a default object's members, and Go's init, reach their tests", async () => {
  const js = {
    "a.js": "export default { rate: 1 };",
    "b.js": 'import a from "./a";\nexport const fee = () => a.rate;',
    "b.test.js": 'import { fee } from "./b";\nit("x", () => fee());',
  };
  expect((await impactOfEdit(js, { "a.js": "export default { rate: 2 };" })).tests).toEqual(["b.test.js"]);
  const go = { "a.go": "package a\nfunc init() { n = 1 }", "b_test.go": "package a\nfunc TestN() {}" };
  expect((await impactOfEdit(go, { "a.go": go["a.go"].replace("1", "2") })).tests).toEqual(["b_test.go"]);
});

test("keys, routes and columns have kinds of their own", async () => {
  const of = (a) => ({
    "config.yaml": `port: ${a}`,
    "db.sql": `create table t (id char(${a}));`,
    "web.js": `app.get("/a", () => ${a});`,
  });
  expect((await impactOfEdit(of(1), of(2))).changes).toBe("config port, schema t.id, route /a");
});
