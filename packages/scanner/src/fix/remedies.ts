// From a finding's remedy to the lines that it changes. Each gives them, or the reason that it declines.

import { languageOf, parseSyntax, type SyntaxNode } from "@surefoot/indexer/internal";
import { findWord } from "../facts/modules.js";
import { descendants, hasError } from "../facts/tree.js";
import type { Finding } from "../finding.js";

/** By line number: its new text, or `null` for one that goes. */
export type Changes = Map<number, string | null>;

const SCOPES =
  /^(program|module|source_file|statement_block|block|class_body|body_statement|compound_statement|switch_case)$/;
/** Working out a value of these kinds does nothing. */
const INERT = /^(arrow_function|function_expression|string|number|true|false|null|regex)$/;
const ACTS =
  /^(call_expression|new_expression|await_expression|assignment_expression|update_expression|decorator|class_static_block)$/;

const endOf = ({ line, text }: SyntaxNode): number => line + text.trimEnd().split("\n").length - 1;
const removal = (from: number, to: number): Changes =>
  new Map(Array.from({ length: to - from + 1 }, (_, at) => [from + at, null]));

export async function changesFor({ path, line, remedy }: Finding, lines: readonly string[]): Promise<Changes | string> {
  const own = lines[line - 1] ?? "";
  if (remedy?.kind === "dependency") return withoutDependency(remedy.name, line, lines);
  const tree = await parseSyntax(lines.join("\n"), languageOf(path));
  if (languageOf(path) !== "text" && (!tree || hasError(tree))) return "its file does not parse";
  if (remedy?.kind === "replace") {
    // In Markdown, the same text may also be the link's label.
    const starts = tree ? [""] : ["](", "](<", "]: ", '="'];
    const start = starts.find((one) => own.includes(one + remedy.from));
    const parts = start === undefined ? [] : own.split(start + remedy.from);
    return parts.length === 2
      ? new Map([[line, parts.join(start + remedy.to)]])
      : "it is not written plainly, once, on its line";
  }
  if (!tree) return "it has no mechanical fix";
  return remedy?.kind === "declaration"
    ? withoutDeclaration(remedy.name, line, lines, tree)
    : withoutStatement(line, tree);
}

function withoutStatement(line: number, tree: SyntaxNode): Changes | string {
  const own = descendants(tree).filter((node) => node.line === line && endOf(node) === line && !SCOPES.test(node.type));
  const block = own[0]?.parent;
  if (!block || !SCOPES.test(block.type)) return "it is the body of another statement";
  const isOnly = block.children.every((child) => child.line === line || child.type === "comment");
  return isOnly && block.type === "block" ? "it is all that its block holds" : removal(line, line);
}

function withoutDeclaration(name: string, line: number, lines: readonly string[], tree: SyntaxNode): Changes | string {
  const [node, other] = tree.children.filter(
    (child) => child.line <= line && endOf(child) >= line && child.type !== "comment" && child.text.trim(),
  );
  if (
    !node ||
    other ||
    tree.children.some(
      (child) => child !== node && child.line === endOf(node) && child.type !== "comment" && child.text.trim(),
    )
  )
    return "it shares a line with other code";
  const eager = descendants(node, ({ type }) => !INERT.test(type) && !/^(statement_block|block)$/.test(type));
  if (eager.filter(({ type }) => type === "variable_declarator").length > 1)
    return "it is declared together with others";
  if (eager.some(({ type }) => ACTS.test(type) || type === "call")) return "declaring it runs code";
  const rest = tree.children.filter((child) => child !== node && child.type !== "comment");
  if (rest.some(({ text }) => findWord(text, name) >= 0)) return "its own file names it";
  const orphan = namesIn(rest).find((one) => one !== name && findWord(node.text, one) >= 0 && isSingle(rest, one));
  if (orphan) return `that would leave ${orphan} unused`;
  if (rest.every(({ text }) => !text.trim())) return "it is all that its file holds";
  let [from, to] = [node.line, endOf(node)];
  // Its own comment goes with it, but a file's first is the file's.
  for (const comment of tree.children.slice(1, tree.children.indexOf(node)).reverse())
    if (
      comment.type === "comment" &&
      endOf(comment) === from - 1 &&
      lines[comment.line - 1]?.startsWith(comment.text.slice(0, 2))
    )
      from = comment.line;
  const isLast = lines.slice(to).every((one) => !one.trim());
  if (isLast) while (from > 1 && !lines[from - 2]?.trim()) from--;
  else if (!lines[from - 2]?.trim()) while (!lines[to]?.trim()) to++;
  return removal(from, to);
}

/** What a file's top-level statements import, or declare for its own use. A compiler or a linter would refuse one that is unused. */
function namesIn(statements: readonly SyntaxNode[]): string[] {
  return statements.flatMap(({ type, text }) => {
    if (/^import/.test(type))
      return text.startsWith("import (") || /^import (\w+ )?"/.test(text)
        ? goNames(text)
        : (text.replace(/["'].*["']|^from \S+|\w+ as |\b(import|from|type)\b/g, "").match(/[\w$]+/g) ?? []);
    return /^(?:async )?(?:function|const|let|class|type|interface) +([\w$]+)/.exec(text)?.slice(1) ?? [];
  });
}

const goNames = (text: string): string[] =>
  [...text.matchAll(/(?:(?!import )\b(\w+) )?"(?:[^"]*\/)?(?!v\d+")([\w.-]+)(?:\/v\d+)?"/g)].map(
    ([, alias, last = ""]) => alias ?? last.replace(/^go-|(\.v\d+|[.-]go)$/g, ""),
  );

function isSingle(statements: readonly SyntaxNode[], name: string): boolean {
  const users = statements.filter(({ type, text }) => !/^import/.test(type) && findWord(text, name) >= 0);
  return users.every((user) => namesIn([user]).includes(name));
}

function withoutDependency(name: string, line: number, lines: readonly string[]): Changes | string {
  const [own = "", above = ""] = [lines[line - 1], lines[line - 2]];
  if (!/^\s*"[^"]+"\s*:\s*"[^"]*",?\s*$/.test(own) || !own.includes(`"${name}"`))
    return "it does not have a line of its own";
  const changes = removal(line, line);
  return own.trimEnd().endsWith(",") ? changes : changes.set(line - 1, above.replace(/,(\s*)$/, "$1"));
}
