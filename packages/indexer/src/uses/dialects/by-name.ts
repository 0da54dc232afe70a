// C, C++, C#, Ruby and PHP. Only local variables are told apart, so all that is left is linked by its name alone.
import type { SyntaxNode } from "../../syntax/plain-tree.js";
import { readArguments, readLookup, stringLiteral } from "../literals.js";
import { child, type Dialect, each, type Handler, type Reader, skip } from "../reader.js";
import type { Value } from "../scope.js";

const BINDS =
  /parameters?$|^(parameter_declaration|variable_declarator|declaration|(init|pointer|array|reference)_declarator)$/;

function isLocal({ field, parent }: SyntaxNode): boolean {
  if (parent?.type === "assignment") return field === "left";
  return BINDS.test(parent?.type ?? "") && !/^(type|value|size|default_value)$/.test(field ?? "");
}

const name: Handler = (node, reader) => {
  const own = reader.defined(node);
  if (
    own &&
    (node.field === "declarator" ||
      (node.field === "name" && node.line <= own.start + 2 && !/call|access/.test(node.parent?.type ?? "")))
  )
    return undefined;
  return reader.scope !== reader.top && isLocal(node) ? void reader.local(node) : reader.mention(node, "name");
};

const callable: Handler = (node, reader) => {
  const draft = reader.drafts.around(node.start);
  if (draft && /^test/i.test(draft.name)) draft.isTest = true;
  reader.callable(node, draft, () => void reader.rest(node));
};

/** The last name in an expression, having read all of it. */
function last(node: SyntaxNode | undefined, reader: Reader): Value {
  return node && (reader.dialect.handlers[node.type] ? reader.walk(node) : reader.rest(node).findLast(Boolean));
}

const call: Handler = (node, reader) => {
  const list = child(node, "arguments") ?? node.children.find(({ type }) => /^argument(s|_list)$/.test(type));
  const parts = node.children.filter((part) => part !== list && !/block|initializer/.test(part.type));
  const [callee] = parts.splice(-1);
  for (const part of node.children) if (part !== list && part !== callee) reader.walk(part);
  reader.usedAs(
    "calls",
    parts.length > 0 && callee?.children.length === 0 ? reader.member(undefined, callee) : last(callee, reader),
  );
  readArguments(reader, node, callee, list);
};

const access: Handler = (node, reader) => {
  const member = node.children.at(-1);
  for (const part of node.children) if (part !== member) reader.walk(part);
  return member?.children.length === 0 ? reader.member(undefined, member) : last(member, reader);
};

export const byName: Dialect = {
  hoists: false,
  isPrivate: (_name, code) => /^(static\s[^\n]*\(|private\s)/.test(code),
  handlers: {
    ...each("identifier type_identifier constant name", name),
    ...each("function_definition method_declaration constructor_declaration method singleton_method", callable),
    ...each(
      "call_expression invocation_expression call function_call_expression member_call_expression nullsafe_member_call_expression scoped_call_expression object_creation_expression new_expression",
      call,
    ),
    ...each("field_expression member_access_expression class_constant_access_expression", access),
    ...each("qualified_identifier qualified_name scope_resolution", (node, reader) => reader.rest(node).at(-1)),
    ...each("string_literal string encapsed_string", stringLiteral),
    ...each("variable_name preproc_include using_directive namespace_use_declaration", skip),
    ...each("subscript_expression element_reference", (node, reader) => {
      readLookup(reader, node.children[0], node.children[1]);
      reader.rest(node);
    }),
    ...each("base_class_clause base_list superclass base_clause class_interface_clause", (node, reader) => {
      const bases = node.children.map((base) => last(base, reader));
      reader.inherit(
        reader.drafts.around(node.start),
        node.type === "class_interface_clause" ? "implements" : "extends",
        bases,
      );
    }),
  },
};
