import { tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { graphOf, indexOf } from "../../test/helpers.js";
import { impactOf } from "./impact.js";

const link = (name, next) => `import { ${next} } from "./index";\nexport function ${name}() { return ${next}(); }\n`;
const CHAIN = {
  "leaf.ts": "export function leaf() {}\nexport function lonely() {}\n",
  "index.ts": ["leaf", "one", "two", "three", "four"].map((name) => `export { ${name} } from "./${name}";`).join("\n"),
  "one.ts": link("one", "leaf"),
  "two.ts": link("two", "one"),
  "three.ts": link("three", "two"),
  "four.ts": link("four", "three"),
  "guess.ts": "export function guess(tree) { return tree.leaf(); }\nguess();",
  "a.test.ts": 'import { four } from "./index";\nit("far", () => four());',
  "z.test.ts": 'import { leaf } from "./leaf";\nit("near", () => leaf());',
};
const ask = (files, name, options?) => graphOf(files, (graph) => impactOf(graph, [name], options));
const rows = ({ consumers }) => consumers.map(({ hop, path, edge, verdict }) => `${hop} ${path} ${edge} ${verdict}`);

test("three hops are followed, a barrel is none, and a guess is undetermined and leads no further", async () => {
  const impact = await ask(CHAIN, "leaf", { change: "signature" });
  expect(rows(impact)).toEqual([
    "1 one.ts calls breaking",
    "1 z.test.ts calls breaking",
    "1 index.ts re-exports compatible",
    "1 one.ts imports compatible",
    "1 z.test.ts imports compatible",
    "1 guess.ts calls undetermined",
    "2 two.ts calls affected",
    "3 three.ts calls affected",
  ]);
  expect(impact).toMatchObject({ truncated: true, tests: ["z.test.ts", "a.test.ts"] });
});

test("a list that is whole is not called cut, and one that is cut is", async () => {
  expect(await ask(CHAIN, "three")).toMatchObject({ truncated: false });
  expect(await ask(CHAIN, "three", { top: 1 })).toMatchObject({ truncated: true, consumers: [{ symbol: "four" }] });
});

test("a removal breaks imports and re-exports too", async () => {
  expect(rows(await ask(CHAIN, "four", { change: "remove" }))).toEqual([
    "1 a.test.ts imports breaking",
    "1 a.test.ts calls breaking",
    "1 index.ts re-exports breaking",
  ]);
});

test("tests that only import its file do not reach it, and are named apart", async () => {
  expect(await ask(CHAIN, "lonely")).toMatchObject({ consumers: [], tests: [], nearbyTests: ["z.test.ts"] });
});

test("a test that is seen to change with a file is near it", async () => {
  const repo = tempRepo({ "core.py": "def spin(): pass", "tests/test_cli.py": "def test_a(): pass" });
  for (const at of [1, 2, 3])
    repo.commit("Both", { "core.py": `def spin(): ${at}`, "tests/test_cli.py": `def test_a(): ${at}` });
  expect(await indexOf(repo).graph((graph) => impactOf(graph, ["spin"]))).toMatchObject({
    nearbyTests: ["tests/test_cli.py"],
  });
});

test("tests reach through a route, a constructor and an override", async () => {
  const files = {
    "app.py":
      'class Base:\n    def run(self): self.step()\n    def step(self): pass\nclass Job(Base):\n    def __init__(self): pass\n    def step(self): pass\n@app.get("/jobs")\ndef jobs(): pass\n',
    "test_web.py": 'def test_a(client): client.get("/jobs")',
    "test_make.py": "from app import Job\ndef test_a(): Job()",
    "test_run.py": "from app import Base\ndef test_a(job: Base): job.run()",
  };
  const tests = async (name) => (await ask(files, name)).tests;
  expect([await tests("jobs"), await tests("Job.__init__"), (await tests("Job.step")).includes("test_run.py")]).toEqual(
    [["test_web.py"], ["test_make.py"], true],
  );
});

test("a name may come with its owner, module, file or line, and an unclear one is refused with the choices", async () => {
  const files = {
    "shop/a.py": "def total(): pass\nclass Cart:\n    def total(self): pass\n",
    "shop/é b.py": "def total(): pass\nx = getenv('SHOP_KEY')\n",
  };
  await graphOf(files, async (graph) => {
    const placeOf = async (name) =>
      (await impactOf(graph, [name])).symbols.map(({ path, line }) => `${path}:${line}`).join();
    const names = [
      "Cart.total",
      "Cart::total()",
      "shop/a.py:3",
      "shop.a.total",
      "A.PY:total",
      "é b.py:total".normalize("NFD"),
      "SHOP_KEY",
    ];
    expect(await Promise.all(names.map(placeOf))).toEqual([
      "shop/a.py:3",
      "shop/a.py:3",
      "shop/a.py:3",
      "shop/a.py:1",
      "shop/a.py:1",
      "shop/é b.py:1",
      "shop/é b.py:2",
    ]);
    await expect(placeOf("total")).rejects.toMatchObject({
      code: "AMBIGUOUS_SYMBOL",
      message: expect.stringMatching(/shop\/a.py:total.*shop\/é b.py:total/s),
    });
    await expect(placeOf("totl")).rejects.toMatchObject({
      code: "UNKNOWN_SYMBOL",
      hint: "Did you mean total, Cart.total?",
    });
  });
});
