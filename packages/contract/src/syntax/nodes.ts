import type { SyntaxNode } from "@surefoot/indexer/internal";

export function field(node: SyntaxNode | null | undefined, name: string): SyntaxNode | undefined {
  return node?.children.find((child) => child.field === name);
}

/** A node's children, less punctuation and comments. */
export function parts(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.children.filter((child) => child.type !== child.text && !isComment(child)) ?? [];
}

export function isComment({ type }: SyntaxNode): boolean {
  return type.endsWith("comment");
}

/** The outermost nodes under `node` that pass a test, in order. */
export function outermost(
  node: SyntaxNode,
  test: (node: SyntaxNode) => boolean,
  found: SyntaxNode[] = [],
): SyntaxNode[] {
  for (const child of node.children) test(child) ? found.push(child) : outermost(child, test, found);
  return found;
}

/** The same, with those inside them too. */
export function descendants(node: SyntaxNode, test: (node: SyntaxNode) => boolean): SyntaxNode[] {
  return outermost(node, test).flatMap((found) => [found, ...descendants(found, test)]);
}

/** From the parent up to, and without, `limit`. */
export function ancestors(node: SyntaxNode, limit: SyntaxNode | null = null): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let above = node.parent; above && above !== limit; above = above.parent) found.push(above);
  return found;
}

/** A node's text with some nodes in it blanked, and every other character in its place. */
export function textWithout(node: SyntaxNode, blanked: readonly SyntaxNode[]): string {
  let text = "";
  for (const { start, text: own } of blanked.toSorted((a, b) => a.start - b.start))
    if (start - node.start >= text.length)
      text += node.text.slice(text.length, start - node.start) + own.replace(/[^\n]/g, " ");
  return text + node.text.slice(text.length);
}

export function code(node: SyntaxNode): string {
  return textWithout(node, outermost(node, isComment));
}

/** The same for code that differs only in layout, comments, quotes and the punctuation that formatters add. */
export function essence(text: string): string {
  return text.replace(/[\s"'`,;()\\]/g, "");
}
