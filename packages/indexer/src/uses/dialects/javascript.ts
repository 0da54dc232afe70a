import type { SyntaxNode } from "../../syntax/plain-tree.js";
import type { Draft } from "../drafts.js";
import { readArguments, readKeyPath, readLookup, readRouteMark, stringLiteral } from "../literals.js";
import {
  block,
  child,
  children,
  type Dialect,
  each,
  type Handler,
  named,
  type Reader,
  returned,
  skip,
  transparent,
} from "../reader.js";
import type { Value } from "../scope.js";
import { assignExport, exportStatement, importStatement, moduleIn } from "./javascript-modules.js";

const IS_FUNCTION = /^(arrow_function|function_expression|generator_function|class)$/;
/** Types whose members are those of their first argument, as far as code that uses them shows. */
const WRAPPERS = /^(Promise|Readonly|Partial|Required|NonNullable|Omit|Pick|Awaited|(jest\.)?Mocked(Object)?)$/;

/** Binds each name of a pattern. A name that is taken from a module is that module's member under another name. */
function bindPattern(
  pattern: SyntaxNode | undefined,
  value: Value,
  reader: Reader,
  bind: (name: SyntaxNode, value: Value) => void,
): void {
  const take = (key: SyntaxNode | undefined): Value =>
    key?.type === "computed_property_name"
      ? reader.walk(key)
      : reader.member(value, key, value?.origin === "module" ? "imports" : "references");
  const inner = (part: SyntaxNode | undefined, own?: Value): void => bindPattern(part, own, reader, bind);
  if (!pattern) return;
  if (pattern.type === "identifier") bind(pattern, value);
  else if (pattern.type === "shorthand_property_identifier_pattern") bind(pattern, take(pattern));
  else if (pattern.type === "pair_pattern") inner(child(pattern, "value"), take(child(pattern, "key")));
  else if (pattern.type.endsWith("assignment_pattern")) {
    reader.walk(child(pattern, "right"));
    inner(child(pattern, "left"), value);
  } else if (pattern.type.endsWith("_pattern"))
    for (const part of pattern.children) inner(part, pattern.type === "object_pattern" ? value : undefined);
  else reader.walk(pattern);
}

const declarator: Handler = (node, reader) => {
  const [name, initial] = [child(node, "name"), child(node, "value")];
  const type = reader.walk(child(node, "type"));
  const value = reader.walk(initial);
  if (IS_FUNCTION.test(initial?.type ?? "") && reader.defined(name)) return void reader.define(name);
  const scope = node.parent?.type === "variable_declaration" ? reader.scope.home : reader.scope;
  const isLoaded = /^\(?(await\s+)?(require|import)\([^()]*\)\)?(\.\w+)*$/.test(initial?.text.slice(0, 300) ?? "");
  return bindPattern(name, type ?? value, reader, (own, given) => {
    if (given && (isLoaded || given.kind === "imports"))
      reader.alias(own.text, given.origin === "member" ? reader.usedAs("imports", given) : given);
    else reader.variable(own, given, node, scope);
  });
};

function parameter(node: SyntaxNode, reader: Reader): void {
  const pattern = child(node, "pattern") ?? (node.type.endsWith("_parameter") ? undefined : node);
  const type = reader.walk(child(node, "type"));
  if (pattern !== node) reader.rest(node, "pattern", "type");
  if (/^(private|protected|public|readonly)\s/.test(node.text)) reader.assignField(pattern, type);
  if (pattern?.type === "this") reader.scope.self = type;
  bindPattern(pattern, type, reader, (name, value) => reader.local(name, value));
}

/** The definition that a function or a class is, whether it has a name or is given one. */
function draftOf(node: SyntaxNode, reader: Reader): Draft | undefined {
  const draft = reader.drafts.around(node.start);
  const isGiven = /declarator|field_definition|^pair|^assignment_expression|^export/.test(node.parent?.type ?? "");
  return (
    reader.defined(child(node, "name")) ??
    (isGiven && /function|method|class/.test(draft?.kind ?? "") && draft?.start === node.parent?.line
      ? draft
      : undefined)
  );
}

const callable: Handler = (node, reader) => {
  const name = child(node, "name");
  const isMethod = /method/.test(node.type);
  if (/declaration|function_signature/.test(node.type)) reader.define(name);
  const draft =
    draftOf(node, reader) ??
    (node.type === "method_signature" && name ? memberOfType(node, name, "method", reader) : undefined);
  if (name?.type === "computed_property_name") reader.walk(name);
  reader.callable(node, draft, (scope) => {
    if (node.type !== "arrow_function" && !isMethod)
      scope.self = draft?.of ?? (/^\p{Lu}/u.test(draft?.name ?? "") ? reader.pointTo(node, draft) : undefined);
    if (node.parent?.type === "object")
      scope.self = draft?.parent?.kind === "variable" ? reader.pointTo(node, draft.parent) : undefined;
    if (IS_FUNCTION.test(node.type) && name) reader.define(name);
    for (const one of child(node, "parameters")?.children ?? children(node, "parameter")) parameter(one, reader);
    reader.rest(node, "name", "parameters", "parameter", "return_type", "body");
    const body = child(node, "body");
    if (body?.type === "statement_block") reader.rest(body);
    else if (body) scope.results.push(reader.walk(body));
    return reader.walk(child(node, "return_type"));
  });
};

const classLike: Handler = (node, reader) => {
  const draft = (node.type === "class" ? undefined : reader.define(child(node, "name"))) ?? draftOf(node, reader);
  reader.scoped("block", (scope) => {
    if (node.type === "class" && child(node, "name")) reader.define(child(node, "name"));
    const heritage = node.children.filter(({ type }) => type === "class_heritage" || type === "extends_type_clause");
    for (const clause of heritage.flatMap((one) => (one.children[0]?.type.endsWith("_clause") ? one.children : one)))
      reader.inherit(draft, clause.type === "implements_clause" ? "implements" : "extends", reader.rest(clause));
    scope.self = reader.pointTo(node, draft);
    for (const part of node.children) if (part.field !== "name" && !heritage.includes(part)) reader.walk(part);
  });
};

/** A member of an interface, or of the object type that an alias names. */
function memberOfType(node: SyntaxNode, name: SyntaxNode, kind: "field" | "method", reader: Reader): Draft | undefined {
  const holder = node.parent?.parent?.type === "intersection_type" ? node.parent.parent.parent : node.parent?.parent;
  return /declaration$|^class$/.test(holder?.type ?? "") ? reader.declare(kind, name, node) : undefined;
}

const field: Handler = (node, reader) => {
  const name = child(node, "name") ?? child(node, "property");
  const draft =
    name && name.type !== "computed_property_name" && !reader.defined(name)
      ? memberOfType(node, name, "field", reader)
      : undefined;
  const [type, value] = [reader.walk(child(node, "type")), reader.walk(child(node, "value"))];
  reader.rest(node, "type", "value");
  if (draft) draft.value ??= type ?? value;
};

const assignment: Handler = (node, reader) => {
  const [left, right] = [child(node, "left"), child(node, "right")];
  if (!left || !right) return undefined;
  const exported = assignExport(left, right, reader);
  if (exported) return exported;
  const object = child(left, "object");
  const draft = left.type === "member_expression" && IS_FUNCTION.test(right.type) ? draftOf(right, reader) : undefined;
  if (draft && object?.type !== "this") draft.of = reader.walk(object);
  const target = draft ? undefined : reader.walk(left);
  const value = reader.walk(right);
  if (object?.type === "this" && !draft) reader.assignField(child(left, "property"), value);
  if (left.type === "identifier" && target && value) reader.assignments.push([target, value]);
  return value;
};

const member: Handler = (node, reader) => {
  const own = node.type === "member_expression" ? moduleIn(node, reader) : undefined;
  if (own) return own;
  readKeyPath(reader, node);
  const [object, property] = [node.children[0], node.children.at(-1)];
  const base = reader.walk(object);
  if (property?.text === "prototype") return base;
  if (/^(then|catch|finally)$/.test(property?.text ?? "")) return reader.member(undefined, property);
  return /^(call|apply|bind)$/.test(property?.text ?? "") && node.field === "function"
    ? reader.usedAs("calls", base)
    : reader.member(base, property);
};

const call: Handler = (node, reader) => {
  const loaded = moduleIn(node, reader);
  if (loaded) return loaded;
  const callee = child(node, "function") ?? child(node, "constructor");
  const value =
    callee?.type === "super"
      ? reader.member(reader.inherited(callee), { ...callee, text: "constructor" })
      : reader.walk(callee);
  reader.walk(child(node, "type_arguments"));
  const list = child(node, "arguments");
  if (list?.type === "arguments") readArguments(reader, node, callee, list);
  else reader.walk(list);
  return list?.type === "template_string" ? reader.usedAs("calls", value) : reader.called(value, list);
};

const element: Handler = (node, reader) => {
  const name = child(node, "name");
  if (!/^[a-z][\w-]*$/.test(name?.text ?? "")) reader.usedAs("calls", reader.walk(name));
  reader.rest(node, "name");
};

const loop: Handler = (node, reader) =>
  reader.scoped("block", () => {
    const isDeclared = /^for\s*(await\s*)?\(\s*(const|let|var)\b|^catch/.test(node.text.slice(0, 40));
    const pattern = child(node, "left") ?? child(node, "parameter");
    if (isDeclared) bindPattern(pattern, undefined, reader, (name) => reader.local(name));
    reader.rest(node, ...(isDeclared ? ["left", "parameter"] : []));
  });

export const javascript: Dialect = {
  hoists: true,
  isPrivate: (name, code) => name.startsWith("#") || /^private\s/.test(code),
  handlers: {
    identifier: (node, reader) => (node.text === "exports" ? moduleIn(node, reader) : named(node, reader)),
    ...each("type_identifier shorthand_property_identifier shorthand_property_identifier_pattern", named),
    ...each("this this_type", (_node, reader) => reader.scope.self),
    super: (node, reader) => reader.inherited(node),
    ...each("member_expression nested_identifier nested_type_identifier", member),
    ...each("call_expression new_expression", call),
    ...each("jsx_opening_element jsx_self_closing_element", element),
    ...each("jsx_closing_element regex", skip),
    ...each("string template_string", stringLiteral),
    ...each("statement_block for_statement switch_body conditional_type object_type", block),
    ...each("for_in_statement catch_clause", loop),
    ...each(
      "parenthesized_expression await_expression non_null_expression satisfies_expression type_annotation parenthesized_type type_query instantiation_expression",
      transparent,
    ),
    ...each(
      "function_declaration generator_function_declaration function_signature function_expression generator_function arrow_function method_definition method_signature abstract_method_signature function_type constructor_type call_signature construct_signature",
      callable,
    ),
    ...each("class class_declaration abstract_class_declaration interface_declaration", classLike),
    ...each("public_field_definition field_definition property_signature", field),
    import_statement: importStatement,
    export_statement: exportStatement,
    variable_declarator: declarator,
    assignment_expression: assignment,
    return_statement: returned,
    as_expression: (node, reader) => reader.rest(node).findLast(Boolean),
    subscript_expression(node, reader) {
      readLookup(reader, child(node, "object"), child(node, "index"));
      reader.rest(node);
    },
    decorator(node, reader) {
      const next = node.parent?.children.find(({ start, type }) => start > node.start && type !== "decorator");
      const method = next?.type === "method_definition" ? reader.defined(child(next, "name")) : undefined;
      if (!method || !readRouteMark(reader, node, /\w+/.exec(node.text)?.[0] ?? "", method)) reader.rest(node);
    },
    generic_type(node, reader) {
      const [name, first] = [
        reader.walk(child(node, "name")),
        reader.rest(child(node, "type_arguments") ?? node, "name")[0],
      ];
      return WRAPPERS.test(child(node, "name")?.text ?? "") && !node.parent?.type.endsWith("clause") ? first : name;
    },
    union_type(node, reader) {
      const types = reader.rest(node).filter(Boolean);
      return types.length === 1 ? types[0] : undefined;
    },
    ...each("type_parameter mapped_type_clause index_signature infer_type", (node, reader) => {
      const [name, ...others] = node.children;
      if (name?.type === "mapped_type_clause") return void reader.rest(node);
      reader.local(name);
      for (const other of others) reader.walk(other);
    }),
    type_alias_declaration(node, reader) {
      const draft = reader.define(child(node, "name"));
      const value = reader.scoped("block", () => reader.rest(node, "name").at(-1));
      if (draft) draft.value ??= value;
    },
    enum_declaration(node, reader) {
      reader.define(child(node, "name"));
      for (const entry of child(node, "body")?.children ?? []) {
        if (entry.type !== "comment") reader.declare("field", child(entry, "name") ?? entry, entry);
        reader.walk(entry);
      }
    },
    internal_module(node, reader) {
      reader.define(child(node, "name"));
      reader.scoped("file", () => reader.rest(child(node, "body") ?? node, "name"));
    },
  },
};
