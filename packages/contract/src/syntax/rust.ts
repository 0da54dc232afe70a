// Rust keeps tests inside source files.
import { parseSyntax, type SyntaxNode } from "@surefoot/indexer/internal";
import { attributesOf, DIALECTS } from "./dialects.js";
import { outermost, textWithout } from "./nodes.js";

/** The test modules of a file, and its loose tests and helpers, each with its attributes before it. */
export function inlineTests(root: SyntaxNode): SyntaxNode[][] {
  const isTestModule = (node: SyntaxNode): boolean =>
    (node.type === "mod_item" || (/^(function_item|macro_definition)$/.test(node.type) && node.parent === root)) &&
    attributesOf(node).some(({ text }) => /^#\[cfg\((all\()?test\b/.test(text));
  return outermost(root, (node) => isTestModule(node) || DIALECTS.rust?.testAt(node) !== undefined).map((item) => [
    ...attributesOf(item),
    item,
  ]);
}

/** `source` with the inline tests of `exam` in place of its own. */
export async function withInlineTests(source: string, exam: string): Promise<string> {
  if (!/\btest\b/.test(source + exam)) return source;
  const [into, from] = await Promise.all([parseSyntax(source, "rust"), parseSyntax(exam, "rust")]);
  if (!into || !from) return source;
  const [own, wanted] = [inlineTests(into), inlineTests(from)];
  const spell = (item: readonly SyntaxNode[] = []): string => item.map(({ text }) => text).join("\n");
  if (own.map(spell).join() === wanted.map(spell).join()) return source;
  // Each goes where its namesake was, since it may be inside another module.
  const nameOf = (item: readonly SyntaxNode[]): string | undefined =>
    /^(?:pub\S* |async )*(\w+ \w+)/.exec(item.at(-1)?.text ?? "")?.[1];
  const left = [...wanted];
  const placed = own.map((item) => {
    const at = left.findIndex((other) => nameOf(other) === nameOf(item));
    return { offset: item[0]?.start ?? 0, text: at < 0 ? "" : spell(left.splice(at, 1)[0]) };
  });
  const blanked = source.slice(0, into.start) + textWithout(into, own.flat());
  const filled = placed.reduceRight(
    (text, { offset, text: item }) => text.slice(0, offset) + item + text.slice(offset),
    blanked,
  );
  return [filled, ...left.map(spell), ""].join("\n");
}
