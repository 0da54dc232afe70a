import type { SyntaxNode } from "@surefoot/indexer/internal";

/** In the order of the text. It does not recurse, since a long chain of operators is a tree as deep as it is long. */
export function descendants(root: SyntaxNode, enters: (node: SyntaxNode) => boolean = () => true): SyntaxNode[] {
  const [found, stack] = [[] as SyntaxNode[], root.children.toReversed()];
  for (let node = stack.pop(); node; node = stack.pop())
    if (enters(node)) {
      found.push(node);
      for (const child of node.children.toReversed()) stack.push(child);
    }
  return found;
}

/** A mark that the parser had to make up has no text. */
export const hasError = (root: SyntaxNode): boolean =>
  [root, ...descendants(root)].some(({ type, text }) => type === "ERROR" || (text === "" && /^\W+$/.test(type)));
