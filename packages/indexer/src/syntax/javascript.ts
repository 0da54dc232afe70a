import type { Node } from "web-tree-sitter";
import { type Found, field, named, type Rules } from "./rule.js";

const TEST_CALL = /^(?:describe|it|test|suite|context)(?:\.|$)/;

/** A function or class written as a value takes the name it is given to. */
function value(node: Node): Found {
  const kind = node.type === "class" ? "class" : "function";
  const holder = node.parent;
  switch (holder?.type) {
    case "variable_declarator":
    case "public_field_definition":
      return { kind, name: field(holder, "name")?.text, node: holder };
    case "field_definition":
      return { kind, name: field(holder, "property")?.text, node: holder };
    case "pair":
      return { kind, name: field(holder, "key")?.text.replace(/^["']|["']$/g, ""), node: holder };
    case "assignment_expression":
      return { kind, node: holder, ...assignedName(field(holder, "left")?.text ?? "", node) };
    case "export_statement":
      return { kind, name: field(node, "name")?.text ?? "default", node };
    case "arguments":
      return testCase(holder) ?? { kind, name: field(node, "name")?.text, node };
    default:
      return { kind, name: field(node, "name")?.text, node };
  }
}

function assignedName(target: string, node: Node): Pick<Found, "name" | "owner"> {
  if (!/^[\p{L}\w$.#]+$/u.test(target)) return { name: field(node, "name")?.text };
  const [name, owner] = target
    .split(".")
    .filter((part) => !["module", "exports", "prototype", "this"].includes(part))
    .reverse();
  return { name: name ?? field(node, "name")?.text ?? target, owner };
}

function testCase(args: Node): Found | undefined {
  const title = args.firstNamedChild;
  if (title?.type !== "string" && title?.type !== "template_string") return undefined;
  const call = args.parent;
  if (!call || !TEST_CALL.test(field(call, "function")?.text ?? "")) return undefined;
  return { kind: "test", name: title.text.slice(1, -1), node: call };
}

function variable(node: Node): Found | undefined {
  const name = field(node, "name");
  const initial = field(node, "value");
  if (
    name?.type !== "identifier" ||
    /^(arrow_function|function_expression|generator_function|class)$/.test(initial?.type ?? "")
  ) {
    return undefined;
  }
  return initial?.text.startsWith("require(") ? undefined : { kind: "variable", name: name.text, node };
}

export const javascript: Rules = {
  function_declaration: named("function"),
  generator_function_declaration: named("function"),
  class_declaration: named("class"),
  method_definition: named("method"),
  arrow_function: value,
  function_expression: value,
  generator_function: value,
  class: (node) => (node.isNamed ? value(node) : undefined),
  variable_declarator: variable,
};

export const typescript: Rules = {
  ...javascript,
  abstract_class_declaration: named("class"),
  abstract_method_signature: named("method"),
  function_signature: named("function"),
  interface_declaration: named("interface"),
  type_alias_declaration: named("type"),
  enum_declaration: named("enum"),
  internal_module: named("module"),
};
