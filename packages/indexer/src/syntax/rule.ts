import type { Node } from "web-tree-sitter";
import type { SymbolKind } from "../facts/outline.js";

/** A definition as a grammar's rule reports it. With no name, it is only a scope that hides its local variables. */
export interface Found {
  readonly kind: SymbolKind;
  readonly name: string | undefined;
  /** The whole definition. */
  readonly node: Node;
  /** The type it belongs to, where that is spelled in the definition rather than around it. */
  readonly owner?: string;
}

export type Rule = (node: Node) => Found | readonly Found[] | undefined;

/** What each type of syntax node defines. */
export type Rules = Readonly<Record<string, Rule>>;

export function field(node: Node | null | undefined, name: string): Node | undefined {
  return node?.childForFieldName(name) ?? undefined;
}

/** The rule for a node that holds its own name in a field. */
export function named(kind: SymbolKind, nameField = "name"): Rule {
  return (node) => ({ kind, name: field(node, nameField)?.text, node });
}

/** The first plain name in a type, such as `Tree` in `*Tree[K, V]`. */
export function typeName(node: Node | undefined): string | undefined {
  return node?.type === "type_identifier" ? node.text : node?.descendantsOfType("type_identifier")[0]?.text;
}
