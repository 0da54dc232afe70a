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

const ASSERTION = /^([ \t]+assert )(.*)$/gm;

/** Assertions define nothing, and are most of what a test file gives the parser to do. One that fills one line is emptied. */
export function withoutAssertions(text: string): string {
  return text.replace(ASSERTION, (line, start: string, rest: string) => {
    if (/"""|'''|\\$/.test(rest)) return line;
    const code = rest.replace(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|#.*/g, "");
    return code.match(/[([{]/g)?.length === code.match(/[)\]}]/g)?.length ? `${start}0` : line;
  });
}
