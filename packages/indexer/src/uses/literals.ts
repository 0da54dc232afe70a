// Links that are spelled in text and not in names: config keys, routes and SQL. Every dialect reads them the same way.
import { redactSecrets } from "@surefoot/common";
import type { SyntaxNode } from "../syntax/plain-tree.js";
import type { Draft } from "./drafts.js";
import type { Handler, Reader } from "./reader.js";

const KEY = /^[A-Za-z_][\w-]{0,60}(?:[.:][\w-]{1,60}){0,8}$/;
const HOLDS_KEYS = /env|conf|cfg|setting|propert|viper|prefs/i;
const KEY_PATH = /(?:^|\.)(?:env|config|cfg|conf|settings)\.([\w.]+)$/;
const PLACEHOLDER = /^\$\{([\w.-]+)(?::.*)?\}$/;
const URL_PATH = /^(?:https?:\/\/[^/\s]+|\$?\{[^}]*\}|%s)?(\/(?:\$?\{[^}]*\}|[^\s?#*\\]){0,120})(?:[?#]\S*)?$/;
const SQL = /\b(?:select\s[\s\S]{1,500}\sfrom|insert\s+into|update\s+\S+\s+set|delete\s+from|alter\s+table)\s/i;

const VERB = "get|post|put|patch|delete|del|all|any|head|options|route|websocket";
const ADDS_ROUTE = new RegExp(
  String.raw`(?:(?:app|router|server|mux|routes?|group|engine|fastify|\b(?:[reg]|v\d))\.(?:${VERB})|\bhandle(?:func)?|\.add_url_rule|^(?:re_)?path)$`,
  "i",
);
const MARKS_ROUTE = new RegExp(String.raw`(?:^|\.)(?:${VERB}|api_route|\w+Mapping|Path)$`, "i");

const isString = (node: SyntaxNode | undefined): node is SyntaxNode => /string/.test(node?.type ?? "");

/** What is between a string's quotes. */
export function unquoted({ text }: SyntaxNode): string {
  return text.replace(/^\w{0,2}#*("""|'''|["'`])([\s\S]*)\1#*$/, "$2");
}

export const stringLiteral: Handler = (node, reader) => {
  reader.rest(node);
  if (node.text.length > 4000) return;
  const text = unquoted(node);
  const say = (origin: "url" | "key" | "sql", name: string): void => {
    if (redactSecrets(name) === name) reader.mention(node, origin, { name });
  };
  const [, path] = URL_PATH.exec(text) ?? [];
  const [, key] = PLACEHOLDER.exec(text) ?? [];
  if (path) say("url", path.replace(/\$?\{[^}]*\}|%[sdv]/g, "*"));
  else if (key && !node.type.startsWith("template")) say("key", key);
  else if (SQL.test(text))
    for (const word of new Set(text.replace(/'[^']*'/g, "").match(/[A-Za-z_]\w+/g))) say("sql", word);
};

/** `settings["a"]`, or `getenv("A")`. */
export function readLookup(reader: Reader, holder: SyntaxNode | undefined, key: SyntaxNode | undefined): void {
  if (!isString(key) || !holder || holder.text.length > 80 || !HOLDS_KEYS.test(holder.text)) return;
  const name = unquoted(key);
  if (KEY.test(name) && redactSecrets(name) === name) reader.mention(key, "key", { name });
}

/** `process.env.A`, or `config.db.host`. */
export function readKeyPath(reader: Reader, access: SyntaxNode): void {
  const [, name] = (access.text.length < 120 && access.field !== "function" && KEY_PATH.exec(access.text)) || [];
  if (name) reader.mention(access, "key", { name });
}

/** Reads a call's arguments, and notes the key that it looks up or the route that it adds. */
export function readArguments(
  reader: Reader,
  call: SyntaxNode,
  callee: SyntaxNode | undefined,
  list: SyntaxNode | undefined,
): void {
  const [first, ...others] = list?.children ?? [];
  readLookup(reader, callee, first);
  const handler = others.findLast(({ type }) => type !== "keyword_argument");
  const isRoute =
    isString(first) &&
    handler &&
    !/object|dictionary|string|number|nil/.test(handler.type) &&
    ADDS_ROUTE.test(callee?.text.slice(-80) ?? "");
  const route = isRoute && addRoute(reader, first, call, /path$/.test(callee?.text ?? ""));
  if (route) for (const other of others) reader.walk(other);
  else reader.walk(list);
}

/** Whether a decorator or an annotation makes `handler` a route, which is then noted. */
export function readRouteMark(reader: Reader, mark: SyntaxNode, name: string, handler: Draft | undefined): boolean {
  const path = MARKS_ROUTE.test(name) && firstString(mark);
  const isRoute = path && handler?.kind !== "class" && addRoute(reader, path, mark, /^\p{Lu}/u.test(name));
  if (isRoute) reader.pointTo(mark, handler, "calls");
  return Boolean(isRoute);
}

function addRoute(reader: Reader, path: SyntaxNode, whole: SyntaxNode, mayBeBare: boolean): boolean {
  const pattern = unquoted(path).replace(/^[A-Z]+ (?=\/)/, "");
  if (!/^[^\s]{0,120}$/.test(pattern) || !(pattern.startsWith("/") || mayBeBare)) return false;
  const name = redactSecrets(pattern.replace(/^\^?\/?/, "/").replace(/\$$/, ""));
  const { line: start } = whole;
  const made = {
    name,
    kind: "route",
    owner: null,
    start,
    end: start + whole.text.split("\n").length - 1,
    parent: undefined,
  } as const;
  reader.drafts.add(made, { from: whole.start, to: whole.start + whole.text.length });
  return true;
}

function firstString(node: SyntaxNode): SyntaxNode | undefined {
  const { children } = node;
  return children.find(isString) ?? children.map(firstString).find(Boolean);
}
