import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scanning } from "../../test/scanning.js";
import { planFixes } from "./plan.js";

const AROUND = { "index.js": 'import "./a.js";', "main.py": "import a\n", "docs/new home.md": "## Part: two\n" };

async function fixed(path, text) {
  const { repo, workspace, look } = await scanning({ ...AROUND, [path]: text });
  const findings = (await look()).findings.filter((one) => one.path === path);
  const { files, declined } = await planFixes(workspace, findings, async (one) => readFileSync(repo.path(one)));
  return files.length > 0 ? files[0].after?.toString() : declined.map(({ why }) => why).join();
}

test.for([
  ["a.js", "run();\n\n/** Old. */\nexport function old() {\n  debugger;\n}\n\nrun();\n", "run();\n\nrun();\n"],
  ["a.js", "run();\n\nexport const old = () => run();\n", "run();\n"],
  ["a.py", "def _old():\n    pass\n\n\nx = 1\nimport pdb; pdb.set_trace()\n", "x = 1\n"],
  ["a.go", "package a\n\n// old is old.\nfunc old() {}\n\nfunc New() {}\n", "package a\n\nfunc New() {}\n"],
  ["a.test.js", 'it.only("a", f);\nfdescribe("b", f);\n', 'it("a", f);\ndescribe("b", f);\n'],
  [
    "a.md",
    "[new%20home.md](new%20home.md#part-two)\n[b](docs/new%20home.md#Part_two)\n",
    "[new%20home.md](docs/new%20home.md#part-two)\n[b](docs/new%20home.md#part-two)\n",
  ],
  [
    "package.json",
    '{ "main": "index.js",\n"dependencies": {\n"@types/a": "1",\n"left-pad": "1"\n}}\n',
    '{ "main": "index.js",\n"dependencies": {\n"@types/a": "1"\n}}\n',
  ],
])("mends %s (%#), and keeps its line ends and its BOM", async ([path, before, after]) => {
  const asWindows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  expect(await fixed(path, before)).toBe(after);
  expect(await fixed(path, asWindows(before))).toBe(asWindows(after));
});

test.for([
  ["a.js", "run();\nexport const old = start();\n", "declaring it runs code"],
  ["a.js", "run();\nexport const old = 1, other = 2;\n", "it is declared together with others"],
  ["a.js", 'import { x } from "x";\nrun();\nexport function old() { x(); }\n', "that would leave x unused"],
  ["a.js", "if (a)\n  debugger;\nrun();\n", "it is the body of another statement"],
  ["a.js", "let = = 1;\ndebugger;\n", "its file does not parse"],
  ["a.js", Buffer.from("// caf\xe9\ndebugger;\n", "latin1"), "its file is not UTF-8"],
  ["a.py", "if x:\n    breakpoint()\n", "it is all that its block holds"],
  ["a.go", 'package a\nimport "gopkg.in/yaml.v3"\nfunc old() { yaml.Do() }\n', "that would leave yaml unused"],
  ["a.md", "[a](nowhere.md)\n", "it has no mechanical fix"],
])("declines %s (%#)", async ([path, text, why]) => {
  expect(await fixed(path, text)).toBe(why);
});

test("a tree too deep to recurse over is mended or declined", async () => {
  const chain = `run(${'"y" +\n'.repeat(6000)}"y");\n`;
  expect([chain, "its file does not parse"]).toContain(await fixed("a.js", `debugger;\n${chain}`));
});
