import type { Node } from "web-tree-sitter";
import type { SymbolKind } from "../facts/outline.js";
import { type Found, field, named, type Rule, type Rules } from "./rule.js";

/** C wraps a name in its pointers, arrays and parameter lists. */
function declaredName(node: Node): string | undefined {
  let inner = field(node, "declarator");
  while (inner?.type.endsWith("declarator")) inner = field(inner, "declarator") ?? inner.firstNamedChild ?? undefined;
  return inner?.text;
}

function declared(kind: SymbolKind, node: Node): Found {
  const spelled = declaredName(node);
  const [name, owner] = (spelled?.replace(/(?<!operator\W{0,2})<.*>/s, "").split("::") ?? []).reverse();
  return { kind, name, owner, node };
}

/** `struct point p;` mentions a type. Only one with a body defines it. */
function withBody(kind: SymbolKind): Rule {
  return (node) =>
    field(node, "body") ? { kind, name: field(node, "name")?.text.replace(/<.*/s, ""), node } : undefined;
}

export const c: Rules = {
  function_definition: (node) => declared("function", node),
  type_definition: (node) => declared("type", node),
  struct_specifier: withBody("class"),
  union_specifier: withBody("class"),
  enum_specifier: withBody("enum"),
  preproc_function_def: named("macro"),
  preproc_def: (node) => (field(node, "value") ? named("variable")(node) : undefined),
  init_declarator: (node) => declared("variable", node),
};

export const cpp: Rules = {
  ...c,
  function_definition(node) {
    const [type, declarator] = [field(node, "type"), field(node, "declarator")];
    // The grammar reads `class EXPORT Widget {…}` as a function that returns a class.
    if (/^(class|struct)_specifier$/.test(type?.type ?? "") && declarator?.type === "identifier")
      return { kind: "class", name: /^\w+\s+\w+\s+(\w+)/.exec(node.text)?.[1], node };
    const test = !type && /^TEST(?:_[FP])?\((\w+),\s*(\w+)\)$/.exec(declarator?.text ?? "");
    return test ? { kind: "test", name: `${test[1]}.${test[2]}`, node } : declared("function", node);
  },
  class_specifier: withBody("class"),
  namespace_definition: named("module"),
  alias_declaration: named("type"),
  concept_definition: named("type"),
};
