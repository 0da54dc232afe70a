import fc from "fast-check";
import { expect, test } from "vitest";
import { findDeclarations } from "../syntax/parser.js";
import { splitIntoChunks } from "./chunks.js";

const findDefinitions = async (...given) => (await findDeclarations(...given)).definitions;

const chunksOf = async (lines) => splitIntoChunks(lines, await findDefinitions(lines.join("\n"), "javascript"));

test("a definition is one chunk, with the comment above it", async () => {
  const chunks = await chunksOf(["import a from 'a';", "", "// Opens it.", "function open() {", "  go();", "}"]);
  expect(chunks.map(({ start, end, definition }) => [start, end, definition?.name])).toEqual([
    [1, 1, undefined],
    [3, 6, "open"],
  ]);
});

test("chunks never overlap, stay short, and hold every line that has a word", async () => {
  const line = fc.constantFrom(
    "function f() {",
    "class C {",
    "m() {",
    "}",
    "};",
    "",
    "// note",
    "go();",
    "const v = [",
    "]",
    "it('t', () => {",
    "})",
  );
  const lines = fc.array(fc.tuple(line, fc.constantFrom(1, 1, 1, 1, 2, 90)), { maxLength: 25 });
  await fc.assert(
    fc.asyncProperty(lines, async (runs) => {
      const all = runs.flatMap(([text, times]) => Array(times).fill(text));
      const chunks = await chunksOf(all);
      for (const [at, { start, end }] of chunks.entries()) {
        expect(start).toBeGreaterThan(chunks[at - 1]?.end ?? 0);
        expect(end - start).toBeLessThan(80);
      }
      const lost = all.filter(
        (text, at) => /\w/.test(text) && !chunks.some(({ start, end }) => start <= at + 1 && at < end),
      );
      expect(lost).toEqual([]);
    }),
  );
});
