import type { SyntaxNode } from "../../syntax/plain-tree.js";
import { readArguments, stringLiteral, unquoted } from "../literals.js";
import {
  block,
  child,
  children,
  type Dialect,
  each,
  type Handler,
  named,
  type Reader,
  skip,
  transparent,
} from "../reader.js";
import type { Value } from "../scope.js";

/** Binds the names of a parameter list, and gives the first one's type. */
function parameters(list: SyntaxNode | undefined, reader: Reader): Value {
  if (!list?.type.endsWith("parameter_list")) return reader.walk(list);
  const types = list.children.map((parameter) => {
    const type = reader.walk(child(parameter, "type"));
    for (const name of children(parameter, "name"))
      reader.local(name, parameter.type === "parameter_declaration" ? type : undefined);
    return type;
  });
  return types[0];
}

const callable: Handler = (node, reader) => {
  const name = child(node, "name");
  const isListed = node.type === "method_elem" && name;
  const draft = isListed
    ? reader.declare("method", name, node)
    : node.type === "function_declaration"
      ? reader.define(name)
      : reader.defined(name);
  if (draft && /^(Test|Example|Benchmark|Fuzz)/.test(draft.name)) draft.isTest = true;
  reader.callable(node, draft, () => {
    parameters(child(node, "type_parameters"), reader);
    const receiver = reader.usedAs("through", parameters(child(node, "receiver"), reader));
    if (draft) draft.of = receiver;
    parameters(child(node, "parameters"), reader);
    const result = parameters(child(node, "result"), reader);
    reader.walk(child(node, "body"));
    return result;
  });
};

/** With one value for several names, as in `file, err := Open()`, the first has its type. */
const variables: Handler = (node, reader) => {
  const names = child(node, "left")?.children ?? children(node, "name");
  const type = reader.walk(child(node, "type"));
  const given = child(node, "right") ?? child(node, "value");
  const values = given?.type === "expression_list" ? reader.rest(given) : [void reader.walk(given)];
  for (const [at, name] of names.entries()) {
    if (name.type === "identifier" && name.text !== "_") reader.variable(name, type ?? values[at], node);
    else if (name.text !== "_") reader.walk(name);
  }
};

const literal: Handler = (node, reader) => {
  const type = reader.walk(child(node, "type"));
  const isMap = child(node, "type")?.type === "map_type";
  for (const entry of (child(node, "body") ?? node).children) {
    const [key, value] = entry.type === "keyed_element" ? entry.children : [];
    if (key?.children[0]?.type === "identifier" && !isMap) {
      reader.member(type, key);
      reader.walk(value);
    } else reader.walk(entry);
  }
  return type;
};

export const go: Dialect = {
  hoists: false,
  isPrivate: (name) => !/^\p{Lu}/u.test(name),
  handlers: {
    ...each("identifier type_identifier package_identifier", named),
    ...each("function_declaration method_declaration func_literal function_type method_elem", callable),
    ...each("short_var_declaration var_spec const_spec range_clause receive_statement", variables),
    ...each(
      "block if_statement for_statement expression_switch_statement expression_case type_case default_case communication_case",
      block,
    ),
    ...each("composite_literal literal_value", literal),
    ...each("pointer_type unary_expression parenthesized_expression generic_type", transparent),
    ...each("interpreted_string_literal raw_string_literal", stringLiteral),
    ...each("selector_expression qualified_type", (node, reader) =>
      reader.member(reader.walk(node.children[0]), node.children.at(-1)),
    ),
    label_name: skip,
    type_assertion_expression: (node, reader) => reader.rest(node).at(-1),
    package_clause(node, reader) {
      reader.package = node.children[0]?.text ?? "";
    },
    import_spec(node, reader) {
      const specifier = unquoted(child(node, "path") ?? node);
      const usual = /([^/]+?)(?:[./]v\d+)?$/.exec(specifier)?.[1]?.replace(/^go-|-/g, "");
      const [name = "", module] = [child(node, "name")?.text ?? usual, reader.module(node, specifier)];
      if (name === ".") reader.stars.push(module);
      else reader.alias(name, module);
    },
    call_expression(node, reader) {
      const callee = child(node, "function");
      const value = reader.called(reader.walk(callee), child(node, "arguments"));
      reader.walk(child(node, "type_arguments"));
      const list = child(node, "arguments");
      if (callee?.text === "new" && list) return reader.rest(list)[0];
      readArguments(reader, node, callee, list);
      return value;
    },
    type_switch_statement: (node, reader) =>
      reader.scoped("block", () => {
        reader.walk(child(node, "value"));
        reader.local(child(node, "alias")?.children[0]);
        reader.rest(node, "alias", "value");
      }),
    ...each("type_spec type_alias", (node, reader) => {
      const draft = reader.define(child(node, "name"));
      reader.scoped("block", () => {
        parameters(child(node, "type_parameters"), reader);
        const value = reader.walk(child(node, "type"));
        if (draft && node.type === "type_alias") draft.value = value;
      });
    }),
    field_declaration(node, reader) {
      const type = reader.walk(child(node, "type"));
      const names = children(node, "name");
      if (node.parent?.parent?.parent?.type !== "type_spec") return;
      for (const name of names) reader.declare("field", name, names.length > 1 ? undefined : node).value = type;
      if (names.length === 0) reader.inherit(reader.drafts.around(node.start), "extends", [type]);
    },
    type_elem(node, reader) {
      const types = reader.rest(node);
      if (node.parent?.parent?.type === "type_spec") reader.inherit(reader.drafts.around(node.start), "extends", types);
    },
  },
};
