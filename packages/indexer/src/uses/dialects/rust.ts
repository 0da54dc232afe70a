import type { SyntaxNode } from "../../syntax/plain-tree.js";
import { readArguments, readRouteMark, stringLiteral } from "../literals.js";
import { block, child, type Dialect, each, type Handler, named, type Reader, skip, transparent } from "../reader.js";
import type { Value } from "../scope.js";

/** Types whose members are those of their first argument, as far as code that uses them shows. */
const WRAPPERS = /(^|::)(Result|Option|Box|Arc|Rc|Pin)$/;
const UNWRAPS = /^(unwrap|expect|clone|as_ref|as_mut)$/;
const OF_WRAPPERS = /^(map(_err)?|and_then|is_(some|none|ok|err)|ok|take|unwrap_or\w*)$/;

/** A path. `base` is what it continues, and `isLast` says that nothing continues it. */
function path(node: SyntaxNode | undefined, reader: Reader, base: Value, isLast: boolean): Value {
  if (!node) return base;
  if (node.type.startsWith("scoped_"))
    return path(child(node, "name"), reader, path(child(node, "path"), reader, base, false), isLast);
  if (!/identifier$|^(self|super|crate)$/.test(node.type)) return reader.walk(node);
  // Modules have a namespace of their own, and by custom their names are in lower case.
  const kind = isLast || /^\p{Lu}/u.test(node.text) ? "references" : "through";
  if (base) return node.type === "self" ? base : reader.member(base, node, kind);
  if (node.text === "Self") return reader.scope.self;
  if (node.type === "super" && isInInlineModule(node)) return reader.module(node, "self");
  if (!node.type.endsWith("identifier")) return reader.module(node, node.text);
  return reader.mention(node, kind === "through" && isInUse(node) ? "free" : "name", { kind });
}

const isInInlineModule = ({ parent }: SyntaxNode): boolean =>
  parent !== null && (parent.type === "mod_item" || isInInlineModule(parent));
const isInUse = ({ parent }: SyntaxNode): boolean =>
  parent !== null && (parent.type.includes("use_") || (parent.type === "scoped_identifier" && isInUse(parent)));

function useTree(node: SyntaxNode | undefined, base: Value, isPublic: boolean, reader: Reader): void {
  if (!node || node.type.endsWith("comment")) return;
  if (node.type === "use_list") for (const part of node.children) useTree(part, base, isPublic, reader);
  else if (node.type === "scoped_use_list")
    useTree(child(node, "list"), path(child(node, "path"), reader, base, false), isPublic, reader);
  else if (node.type === "use_wildcard")
    reader.stars.push(...[path(node.children[0], reader, base, false) ?? []].flat());
  else {
    const value = path(node.type === "use_as_clause" ? child(node, "path") : node, reader, base, true);
    if (value?.kind === "references") value.kind = isPublic ? "re-exports" : "imports";
    if (value?.origin !== "name") reader.alias(child(node, "alias")?.text ?? value?.name ?? "", value);
  }
}

function bindPattern(node: SyntaxNode | undefined, value: Value, after: SyntaxNode, reader: Reader): void {
  if (!node) return;
  const isName =
    /^(identifier|shorthand_field_identifier)$/.test(node.type) && node.field !== "type" && !/^\p{Lu}/u.test(node.text);
  if (isName) reader.variable(node, value, after);
  else if (node.field === "condition" || !node.type.endsWith("pattern")) reader.walk(node);
  else
    for (const part of node.children)
      bindPattern(
        part,
        /^(mut|ref|match)_|^reference/.test(node.type) || /^(Some|Ok)\(/.test(node.text) ? value : undefined,
        after,
        reader,
      );
}

const binding: Handler = (node, reader) => {
  const [type, value] = [reader.walk(child(node, "type")), reader.walk(child(node, "value"))];
  bindPattern(
    child(node, "pattern"),
    node.type === "for_expression" ? undefined : (type ?? value),
    child(node, "value") ?? node,
    reader,
  );
  reader.rest(node, "type", "value", "pattern");
};

function attributesOf(node: SyntaxNode): SyntaxNode[] {
  const before = node.parent?.children.slice(0, node.parent.children.indexOf(node)) ?? [];
  return before
    .slice(before.findLastIndex(({ type }) => !/attribute_item|comment/.test(type)) + 1)
    .filter(({ type }) => type === "attribute_item");
}

const callable: Handler = (node, reader) => {
  const name = child(node, "name");
  const holder = node.parent?.parent?.type;
  const draft = holder === "impl_item" || holder === "trait_item" ? reader.defined(name) : reader.define(name);
  if (draft && holder === "impl_item") draft.of = reader.scope.self;
  for (const attribute of draft ? attributesOf(node) : []) {
    const [, word = ""] = /^#\[(?:\w+::)*(\w+)/.exec(attribute.text) ?? [];
    if (draft && /test$/.test(word)) draft.isTest = true;
    readRouteMark(reader, attribute, word, draft);
  }
  reader.callable(node, draft, () => {
    reader.rest(node, "name", "parameters", "return_type", "body");
    for (const parameter of child(node, "parameters")?.children ?? []) {
      if (parameter.type === "parameter") binding(parameter, reader);
      else bindPattern(parameter, undefined, parameter, reader);
    }
    reader.walk(child(node, "body"));
    return reader.walk(child(node, "return_type"));
  });
};

const item: Handler = (node, reader) => {
  const draft =
    node.parent?.parent?.type === "impl_item"
      ? reader.defined(child(node, "name"))
      : reader.define(child(node, "name"));
  reader.scoped("block", (scope) => {
    if (/^(struct|enum|union|trait)/.test(node.type)) scope.self = reader.pointTo(node, draft);
    else if (draft?.parent?.kind === "impl") draft.of = scope.self;
    const bounds = child(node, "bounds");
    if (bounds) reader.inherit(draft, "extends", reader.rest(bounds));
    const type = reader.walk(child(node, "type"));
    if (draft) draft.value ??= type;
    reader.rest(node, "name", "bounds", "type");
  });
};

/** A macro's arguments are only tokens, among which calls and paths can still be told. */
const tokens: Handler = (node, reader) => {
  let [value, end]: [Value, number] = [undefined, node.start];
  for (const token of node.children) {
    const gap = node.text.slice(end - node.start, token.start - node.start).trim();
    end = token.start + token.text.length;
    if (token.type === "token_tree") {
      value = (gap === "" || gap === "!") && token.text.startsWith("(") ? reader.usedAs("calls", value) : undefined;
      reader.walk(token);
    } else if (token.type === "identifier" && (gap === "." || gap === "::"))
      value = UNWRAPS.test(token.text) ? value : reader.member(value, token);
    else if (node.text.startsWith("::", end - node.start)) value = path(token, reader, undefined, false);
    else value = reader.walk(token);
  }
};

export const rust: Dialect = {
  hoists: false,
  offersImports: true,
  isPrivate: (_name, code) => !code.startsWith("pub"),
  handlers: {
    ...each("identifier type_identifier", (node, reader) =>
      node.text === "Self" ? reader.scope.self : named(node, reader),
    ),
    ...each("scoped_identifier scoped_type_identifier", (node, reader) => path(node, reader, undefined, true)),
    ...each("function_item function_signature_item closure_expression", callable),
    ...each("struct_item enum_item union_item trait_item type_item const_item static_item macro_definition", item),
    ...each("let_declaration let_condition", binding),
    ...each("block if_expression while_expression", block),
    ...each(
      "try_expression await_expression parenthesized_expression generic_function dynamic_type abstract_type",
      transparent,
    ),
    ...each("reference_expression reference_type", (node, reader) => reader.rest(node).at(-1)),
    ...each("attribute_item inner_attribute_item lifetime label visibility_modifier extern_crate_declaration", skip),
    ...each("string_literal raw_string_literal", stringLiteral),
    token_tree: tokens,
    self: (_node, reader) => reader.scope.self,
    for_expression: (node, reader) => reader.scoped("block", () => binding(node, reader)),
    use_declaration: (node, reader) => useTree(child(node, "argument"), undefined, node.text.startsWith("pub"), reader),
    match_arm: (node, reader) =>
      reader.scoped("block", () => {
        bindPattern(child(node, "pattern"), undefined, { ...node, text: "" }, reader);
        reader.rest(node, "pattern");
      }),
    type_parameter(node, reader) {
      const bounds = child(node, "bounds");
      reader.local(child(node, "name"), bounds && reader.rest(bounds)[0]);
    },
    mod_item(node, reader) {
      const body = child(node, "body");
      if (body) reader.define(child(node, "name"));
      if (body) reader.scoped("file", () => reader.rest(body));
    },
    impl_item: (node, reader) =>
      reader.scoped("block", (scope) => {
        reader.walk(child(node, "type_parameters"));
        reader.inherit(reader.drafts.around(node.start), "implements", [reader.walk(child(node, "trait"))]);
        scope.self = reader.walk(child(node, "type"));
        reader.rest(node, "type_parameters", "trait", "type");
      }),
    ...each("generic_type generic_type_with_turbofish", (node, reader) => {
      const [own, given] = [
        reader.walk(child(node, "type")),
        reader.rest(child(node, "type_arguments") ?? node, "type"),
      ];
      return WRAPPERS.test(child(node, "type")?.text ?? "") && node.field !== "path" ? given[0] : own;
    }),
    ...each("field_declaration enum_variant", (node, reader) => {
      const name = child(node, "name");
      const isNested = node.parent?.parent?.type === "enum_variant";
      const value = reader.rest(node, "name").at(-1);
      if (name && !isNested)
        reader.declare("field", name, node).value = node.type === "enum_variant" ? reader.scope.self : value;
    }),
    field_expression(node, reader) {
      const [base, field] = [reader.walk(child(node, "value")), child(node, "field")];
      return UNWRAPS.test(field?.text ?? "")
        ? base
        : reader.member(OF_WRAPPERS.test(field?.text ?? "") && base !== reader.scope.self ? undefined : base, field);
    },
    call_expression(node, reader) {
      const callee = child(node, "function");
      const value = reader.walk(callee);
      readArguments(reader, node, callee, child(node, "arguments"));
      return UNWRAPS.test(child(callee, "field")?.text ?? "") ? value : reader.called(value, child(node, "arguments"));
    },
    macro_invocation(node, reader) {
      reader.usedAs("calls", reader.rest(node)[0]);
    },
    struct_expression(node, reader) {
      const type = reader.usedAs("calls", reader.walk(child(node, "name")));
      for (const entry of child(node, "body")?.children ?? []) {
        reader.member(
          type,
          child(entry, "field") ?? (entry.type === "shorthand_field_initializer" ? entry : undefined),
        );
        reader.rest(entry, "field");
      }
      return type;
    },
  },
};
