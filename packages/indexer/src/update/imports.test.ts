import { existsSync } from "node:fs";
import { tempRepo } from "@surefoot/testing";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { edgeLines, indexOf } from "../../test/helpers.js";
import * as modules from "../modules/modules.js";

const SCRIPTS = [
  'import { f } from "./b";',
  'import { f } from "./d";',
  'export * from "@/b";',
  "export function f() {}",
  "f();",
];
const PYTHON = [
  "from . import b",
  "from p.b import f",
  "import b",
  "from .b import *",
  "def f(): pass",
  "b.f()",
  "f()",
];
const file = (paths, lines) => fc.tuple(fc.constantFrom(...paths), fc.option(fc.subarray(lines), { freq: 4 }));
const step = fc.oneof(
  file(["a.ts", "b.js", "b.ts", "b/index.ts", "d/index.js", "d/b.ts"], SCRIPTS),
  file(["a.py", "b.py", "p/__init__.py", "p/a.py", "p/b.py", "p/b/__init__.py", "src/p/b.py"], PYTHON),
  fc.tuple(fc.constant("tsconfig.json"), fc.constantFrom(null, ['{"compilerOptions":{"paths":{"@/*":["./d/*"]}}}'])),
);

test("after any edits, a graph that was kept up to date is the one that is built from scratch", async () => {
  const whole = (graph) => [graph.view.files.map(graph.view.imports), edgeLines(graph)];
  const property = fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 16 }), async (steps) => {
    const repo = tempRepo({ "a.ts": SCRIPTS.join("\n"), "p/a.py": PYTHON.join("\n") });
    const index = indexOf(repo);
    for (const [path, lines] of steps) {
      await index.graph(() => {});
      if (lines) repo.write({ [path]: lines.join("\n") });
      else if (existsSync(repo.path(path))) repo.remove(path);
    }
    expect(await index.graph(whole)).toEqual(await indexOf(repo).graph(whole));
  });
  await fc.assert(property, { numRuns: 12 });
});

test("an edit resolves again only the imports that it can affect", async () => {
  const repo = tempRepo({ "a.ts": 'import "./b";', "b.js": 'import "./c";', "c.js": "" });
  const index = indexOf(repo);
  await index.parsed();
  const { openModules } = modules;
  const asked = [];
  vi.spyOn(modules, "openModules").mockImplementation(async (...given) => {
    const real = await openModules(...given);
    return { ...real, filesOf: (from, written) => asked.push(from) && real.filesOf(from, written) };
  });
  const relinkedBy = async (files) => {
    repo.write(files);
    await index.parsed();
    return asked.splice(0);
  };
  expect(await relinkedBy({ "a.ts": 'import "./b";\nedited();' })).toEqual([]);
  expect(await relinkedBy({ "b.ts": "" })).toEqual(["a.ts"]);
  expect(await index.ask(({ files, imports }) => imports(files[0]).map((at) => files[at].path))).toEqual(["b.ts"]);
  vi.restoreAllMocks();
});
