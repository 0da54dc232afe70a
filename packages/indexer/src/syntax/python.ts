import type { Node } from "web-tree-sitter";
import { type Found, field, named, type Rules } from "./rule.js";

/** Assignments are looked for only where they define something: asking for all of them costs more than the rest. */
function variables(body: Node | undefined): Found[] {
  return (body?.namedChildren ?? []).flatMap((statement) => {
    const assignment = statement.type === "expression_statement" ? statement.firstNamedChild : statement;
    const target = assignment?.type === "assignment" ? field(assignment, "left") : undefined;
    return target?.type === "identifier" ? [{ kind: "variable", name: target.text, node: statement }] : [];
  });
}

export const python: Rules = {
  module: variables,
  function_definition: named("function"),
  class_definition: (node) => [
    { kind: "class", name: field(node, "name")?.text, node },
    ...variables(field(node, "body")),
  ],
  decorated_definition(node) {
    const inner = field(node, "definition");
    return { kind: inner?.type === "class_definition" ? "class" : "function", name: field(inner, "name")?.text, node };
  },
};
