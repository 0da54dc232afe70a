import type { SyntaxNode } from "../../syntax/plain-tree.js";
import { readArguments, readRouteMark, stringLiteral } from "../literals.js";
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

// A class's members are bound in no scope here. Inherited ones can be named bare too, and only the linker knows those.

const typeDeclaration: Handler = (node, reader) => {
  const draft = reader.defined(child(node, "name"));
  reader.scoped("block", (scope) => {
    scope.self = reader.pointTo(node, draft);
    for (const part of node.children) {
      const kind = /^(superclass|extends_interfaces)$/.test(part.type)
        ? "extends"
        : part.type === "super_interfaces"
          ? "implements"
          : undefined;
      if (kind)
        reader.inherit(draft, kind, reader.rest(part.children[0]?.type === "type_list" ? part.children[0] : part));
      else if (part.field === "parameters") for (const component of part.children) field(component, reader);
      else if (part.field !== "name") reader.walk(part);
    }
  });
};

const field: Handler = (node, reader) => {
  const type = reader.walk(child(node, "type"));
  for (const holder of [...children(node, "declarator"), node]) {
    const name = child(holder, "name");
    if (name)
      (reader.defined(name) ?? reader.declare("field", name, holder)).value =
        type ?? (node.type === "enum_constant" ? reader.scope.self : undefined);
    reader.rest(holder, "name", "type", "declarator");
  }
};

const locals: Handler = (node, reader) => {
  const written =
    child(node, "type") ?? child(node, "right") ?? node.children.find(({ type }) => type.includes("type"));
  const type = written?.text === "var" ? undefined : reader.walk(written);
  for (const holder of [...node.children.filter((one) => one.type === "variable_declarator"), node]) {
    const value = reader.walk(child(holder, "value"));
    reader.local(child(holder, "name"), type ?? (node.type === "enhanced_for_statement" ? undefined : value));
  }
  for (const part of node.children)
    if (part !== written && !/^(name|value)$/.test(part.field ?? "") && part.type !== "variable_declarator")
      reader.walk(part);
};

const callable: Handler = (node, reader) => {
  const draft = reader.defined(child(node, "name"));
  if (draft && /@\w*Test\b/.test(node.children[0]?.text ?? "")) draft.isTest = true;
  reader.callable(node, draft, () => {
    const list = child(node, "parameters");
    const isBare = list?.type !== "formal_parameters";
    if (list && isBare) for (const name of list.type === "identifier" ? [list] : list.children) reader.local(name);
    reader.rest(node, "name", "type", ...(isBare ? ["parameters"] : []));
    return reader.walk(child(node, "type"));
  });
};

/** `a.b.C.D`: by custom, a package's parts are in lower case and a type's name is not. */
function qualified(node: SyntaxNode, reader: Reader): Value {
  const parts = node.text.split(/\s*\.\s*/);
  const type = parts.findIndex((part) => /^\p{Lu}/u.test(part));
  const start =
    type === 0
      ? reader.mention(node, "name", { name: parts[0] })
      : reader.module(node, parts.slice(0, type < 0 ? undefined : type).join("."));
  return parts
    .slice(type < 0 ? parts.length : type || 1)
    .reduce<Value>((base, text) => reader.member(base, { ...node, text }), start);
}

export const java: Dialect = {
  hoists: false,
  callsSkipVariables: true,
  isPrivate: (_name, code) => /^[^({=]*\bprivate\s/.test(code.replace(/@\w+(\([^)]*\))?/g, "")),
  handlers: {
    ...each("identifier type_identifier", named),
    ...each(
      "class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration",
      typeDeclaration,
    ),
    ...each("method_declaration constructor_declaration compact_constructor_declaration lambda_expression", callable),
    ...each("field_declaration constant_declaration enum_constant annotation_type_element_declaration", field),
    ...each(
      "local_variable_declaration formal_parameter spread_parameter catch_formal_parameter resource instanceof_expression",
      locals,
    ),
    ...each("block for_statement catch_clause try_with_resources_statement switch_block", block),
    ...each("parenthesized_expression generic_type cast_expression catch_type", transparent),
    ...each("scoped_type_identifier scoped_identifier", qualified),
    ...each("break_statement continue_statement module_declaration", skip),
    string_literal: stringLiteral,
    this: (_node, reader) => reader.scope.self,
    super: (node, reader) => reader.inherited(node),
    enhanced_for_statement: (node, reader) => reader.scoped("block", () => locals(node, reader)),
    element_value_pair: (node, reader) => void reader.walk(child(node, "value")),
    field_access: (node, reader) => reader.member(reader.walk(child(node, "object")), child(node, "field")),
    method_reference: ({ children: [holder, name] }, reader) => void reader.member(reader.walk(holder), name, "calls"),
    type_parameter(node, reader) {
      const [name, bound] = node.children;
      reader.local(name, bound && reader.rest(bound)[0]);
    },
    package_declaration(node, reader) {
      reader.package = node.children.at(-1)?.text ?? "";
    },
    import_declaration(node, reader) {
      const value = node.children[0] && qualified(node.children[0], reader);
      if (value && node.children.some(({ type }) => type === "asterisk")) reader.stars.push(value);
      else reader.alias(value?.name ?? "", value);
      for (let step = value; step?.origin === "member"; step = step.base) step.kind = "imports";
    },
    annotation(node, reader) {
      const method =
        node.parent?.parent?.type === "method_declaration"
          ? reader.defined(child(node.parent.parent, "name"))
          : undefined;
      if (!method || !readRouteMark(reader, node, child(node, "name")?.text ?? "", method)) reader.rest(node);
    },
    method_invocation(node, reader) {
      const [object, name] = [child(node, "object"), child(node, "name")];
      const value = reader.called(
        object ? reader.member(reader.walk(object), name) : reader.walk(name),
        child(node, "arguments"),
      );
      const list = child(node, "arguments");
      readArguments(
        reader,
        node,
        { ...node, text: node.text.slice(0, (list?.start ?? node.start) - node.start) },
        list,
      );
      return value;
    },
    object_creation_expression(node, reader) {
      const type = reader.called(reader.walk(child(node, "type")), child(node, "arguments"));
      reader.rest(node, "type");
      return type;
    },
  },
};
