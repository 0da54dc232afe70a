// What a JavaScript or TypeScript file takes from others and offers them, in either module system.
import type { SyntaxNode } from "../../syntax/plain-tree.js";
import { WHOLE } from "../facts.js";
import { unquoted } from "../literals.js";
import { child, endOf, type Handler, type Reader } from "../reader.js";
import type { Mention, Value } from "../scope.js";

const EXPORTS = /^(module\.)?exports$/;

export const importStatement: Handler = (node, reader) => {
  const [clause] = node.children;
  const source = child(node, "source") ?? child(clause, "source");
  if (!source || !clause) return;
  const module = reader.module(source, unquoted(source));
  const take = (at: SyntaxNode, name: string, as: string): void =>
    reader.alias(as, reader.mention(at, "member", { name, base: module, kind: "imports" }));
  for (const part of clause.children) {
    if (part.type === "namespace_import") reader.alias(part.children[0]?.text ?? "", module);
    else if (part.type === "identifier" && clause.type === "import_require_clause") reader.alias(part.text, module);
    else if (part.type === "identifier") take(part, "default", part.text);
    else if (part.type === "named_imports") for (const [name, as] of specifiers(part)) take(name, unquoted(name), as);
  }
};

export const exportStatement: Handler = (node, reader) => {
  const source = child(node, "source");
  const module = source && reader.module(source, unquoted(source));
  const clause = node.children.find(({ type }) => type === "export_clause" || type === "namespace_export");
  if (clause?.type === "export_clause") {
    for (const [name, as] of specifiers(clause))
      offer(
        reader,
        as,
        reader.mention(name, module ? "member" : "name", { name: unquoted(name), base: module, kind: "re-exports" }),
      );
  } else if (module && clause) offer(reader, clause.children[0]?.text ?? "default", module);
  else if (module) reader.stars.push(module);
  else exportDeclaration(node, reader);
};

function exportDeclaration(node: SyntaxNode, reader: Reader): void {
  const last = node.children.findLast(({ type }) => type !== "comment");
  if (!last) return;
  const opening = node.text.slice(0, last.start - node.start);
  const name = /\bdefault\s*$/.test(opening) ? "default" : /=\s*$/.test(opening) ? WHOLE : undefined;
  const before = reader.scope.bindings.size;
  if (name && last.type === "object") {
    const declaration = reader.drafts.add({
      name,
      kind: "variable",
      owner: null,
      start: node.line,
      end: node.line,
      parent: undefined,
    });
    offer(reader, name, reader.pointTo(node, declaration));
    declaration.value = offerMembers(reader, last);
    return;
  }
  const value = reader.rest(node).at(-1);
  if (name) offer(reader, name, wrapped(last, reader) ?? offered(reader, name, last, value));
  else if (reader.scope === reader.top) {
    const added = [...reader.scope.bindings].slice(before).map(([, [binding]]) => binding?.declaration);
    for (const declaration of [reader.defined(child(last, "name")), ...added])
      offer(reader, declaration?.name ?? "", reader.pointTo(node, declaration));
  }
}

/** `export default connect(…)(Page)` offers `Page`, in all that its users can tell. */
function wrapped(node: SyntaxNode, reader: Reader): Value {
  const [inner] = node.type === "call_expression" ? (child(node, "arguments")?.children ?? []) : [];
  if (inner?.type !== "identifier") return inner && wrapped(inner, reader);
  return /^\p{Lu}/u.test(inner.text) ? reader.mention(inner, "name", { kind: "through" }) : undefined;
}

/** What an expression that has been read is, as the export `name`. One that only names something passes that on. */
function offered(reader: Reader, name: string, node: SyntaxNode, value: Value): Value {
  const own = /function|class|method|interface/.test(node.type) && reader.drafts.around(endOf(node) - 1);
  if (own) return reader.pointTo(node, own);
  if (value?.kind === "references" && /identifier$|^member_expression$/.test(node.type)) value.kind = "re-exports";
  if (value?.kind === "re-exports" || value?.origin === "module" || node.type === "assignment_expression") return value;
  const declaration = reader.declare("variable", node, node, undefined, name === WHOLE ? "default" : name);
  declaration.value ??= value;
  return reader.pointTo(node, declaration);
}

function offer(reader: Reader, name: string, value: Value): void {
  if (value && reader.scope.home.kind !== "class") reader.offers.set(name, value);
}

/** Offers each member of an object, and gives the module that then has them. */
function offerMembers(reader: Reader, object: SyntaxNode): Mention {
  for (const member of object.children) {
    const node = child(member, "value") ?? member;
    const value = reader.walk(member.type === "spread_element" ? member.children[0] : node);
    const key = child(member, "key") ?? child(member, "name") ?? member;
    if (member.type === "spread_element" && value) reader.stars.push(value);
    else if (!/comment|spread/.test(member.type))
      offer(reader, unquoted(key), offered(reader, unquoted(key), node, value));
  }
  return reader.module(object, "");
}

/** The module that `require("…")`, `import("…")` or `module.exports` is, if the node is one of those. */
export function moduleIn(node: SyntaxNode | undefined, reader: Reader): Value {
  if (!node) return undefined;
  if (node.text.length < 15 && EXPORTS.test(node.text)) return reader.module(node, "");
  const [specifier] = child(node, "arguments")?.children.filter(({ type }) => type !== "comment") ?? [];
  const isLoad = /^(require|import|(jest|vi)\.(require|import)Actual)$/.test(
    child(node, "function")?.text.slice(0, 30) ?? "",
  );
  return isLoad && specifier?.type.endsWith("string") ? reader.module(specifier, unquoted(specifier)) : undefined;
}

/** Reads an assignment to `module.exports` or to a member of it. It gives nothing for any other. */
export function assignExport(left: SyntaxNode, right: SyntaxNode, reader: Reader): Value {
  const name = EXPORTS.test(left.text)
    ? WHOLE
    : EXPORTS.test(child(left, "object")?.text ?? "")
      ? child(left, "property")?.text
      : undefined;
  if (!name) return undefined;
  if (name === WHOLE && right.type === "object") return offerMembers(reader, right);
  const value = offered(reader, name, right, reader.walk(right));
  const isItself = value?.origin === "module" && value.name === "";
  if (!isItself) offer(reader, name, value);
  return value ?? reader.module(left, "");
}

function specifiers(list: SyntaxNode): [name: SyntaxNode, as: string][] {
  return list.children.flatMap((specifier): [SyntaxNode, string][] => {
    const name = child(specifier, "name");
    // The JavaScript grammar has no node for the word `default`.
    const given = name ?? (/^(type\s+)?default\b/.test(specifier.text) ? { ...specifier, text: "default" } : undefined);
    const as =
      child(specifier, "alias") ?? (/\sas\s+default$/.test(specifier.text) ? { ...specifier, text: "default" } : given);
    return given && as ? [[given, unquoted(as)]] : [];
  });
}
