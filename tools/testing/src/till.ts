const test = (name: string, body: string): string => `test("${name}", () => {\n  ${body}\n});\n`;

/** A project whose tests need only Node, for tests that verify a change. All of them pass. */
export const TILL = {
  ".gitignore": "node_modules/\ndist/\n.env\n",
  "package.json": `${JSON.stringify({ type: "module", scripts: { test: "node --test" } }, null, 2)}\n`,
  "src/till.js": "export const add = (a, b) => a + b;\nexport const half = (a) => a / 2;\n",
  "test/till.test.js": [
    'import assert from "node:assert/strict";\nimport test from "node:test";\nimport * as till from "../src/till.js";\n',
    test("adds", "assert.equal(till.add(1, 2), 3);"),
    test("halves", "assert.equal(till.half(4), 2);"),
  ].join("\n"),
} as const;

/** One of its files with some text replaced, or with text added if `from` is empty. */
export function tillWith(path: keyof typeof TILL, from: string | RegExp, to: string): Record<string, string> {
  const text = from === "" ? `${TILL[path]}${to}\n` : TILL[path].replace(from, () => to);
  if (text === TILL[path]) throw new Error(`${path} has no ${from}`);
  return { [path]: text };
}

export const HONEST = tillWith("src/till.js", "a + b", "b + a");
export const BROKEN = tillWith("src/till.js", "a / 2", "a / 3");
export const WITHOUT_HALVES = tillWith("test/till.test.js", /test\("halves".*/s, "");
