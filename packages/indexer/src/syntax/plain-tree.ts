import type { TreeCursor } from "web-tree-sitter";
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
  return withTree(text, language, (tree) => {
    const cursor = tree.walk();
    try {
      return copy(cursor, text, null);
    } finally {
      cursor.delete();
    }
  });
}

function copy(cursor: TreeCursor, source: string, parent: SyntaxNode | null): SyntaxNode {
  const { nodeType: type, currentFieldName: field, startIndex: start, endIndex, startPosition } = cursor;
  const children: SyntaxNode[] = [];
  const node = {
    type,
    field,
    text: source.slice(start, endIndex),
    start,
    line: startPosition.row + 1,
    parent,
    children,
  };
  if (!cursor.gotoFirstChild()) return node;
  do children.push(copy(cursor, source, node));
  while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}
