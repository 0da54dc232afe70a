import type { Tree } from "web-tree-sitter";
import type { Language } from "./languages.js";

/** A node of a tree-sitter tree. Types and fields are those of the language's grammar. */
export interface SyntaxNode {
  readonly type: string;
  /** What it is to its parent. */
  readonly field: string | null;
  readonly text: string;
  /** Its offset in the file's text, and its line from 1. */
  readonly start: number;
  readonly line: number;
  readonly parent: SyntaxNode | null;
  /** Punctuation and comments too. */
  readonly children: readonly SyntaxNode[];
}

/** The syntax of a text as plain data, or `null` if its language has no grammar or it cannot be parsed in time. */
export async function parseSyntax(text: string, language: Language): Promise<SyntaxNode | null> {
  if (language === "text") return null;
  const { withTree } = await import("./parser.js");
  return withTree(text, language, (tree) => plainTree(tree, text, "all"));
}

/** Copies a tree out of WebAssembly, where each question about a node is dear. `named` leaves out punctuation. */
export function plainTree(tree: Tree, source: string, nodes: "all" | "named"): SyntaxNode {
  const cursor = tree.walk();
  let line = 1;
  let lineEnd = source.indexOf("\n");
  const copy = (parent: SyntaxNode | null): SyntaxNode => {
    const { nodeType: type, currentFieldName: field, startIndex: start, endIndex } = cursor;
    for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = source.indexOf("\n", lineEnd + 1);
    const children: SyntaxNode[] = [];
    const node = { type, field, text: source.slice(start, endIndex), start, line, parent, children };
    if (!cursor.gotoFirstChild()) return node;
    do if (nodes === "all" || cursor.nodeIsNamed) children.push(copy(node));
    while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return node;
  };
  try {
    return copy(null);
  } finally {
    cursor.delete();
  }
}
