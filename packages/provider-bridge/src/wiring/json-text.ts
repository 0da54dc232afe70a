// Edits of JSON with comments that touch nothing else, not even white space, and that undo each other exactly.
import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { lineEndOf, toBytes } from "./editor.js";

export function parseJson(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first) {
    const what = printParseErrorCode(first.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw new Error(`it is not valid JSON (${what}, line ${text.slice(0, first.offset).split("\n").length})`);
  }
  if (root && root.type !== "object") throw new Error("it does not hold a JSON object");
  return root;
}

const endOf = ({ offset, length }: Node): number => offset + length;

/** Where the comma after a member is, if it has one. */
function commaAfter(text: string, member: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(member));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

function blankBefore(text: string, offset: number): number {
  let start = offset;
  while (/[ \t\r\n]/.test(text[start - 1] ?? "")) start--;
  return start;
}

/** Adds a last member to an object, or with no `key` to a list, laid out like the others. */
export function insert(text: string, holder: Node, key: string | null, value: unknown): string {
  const last = holder.children?.at(-1);
  const close = endOf(holder) - 1;
  const at = blankBefore(text, close);
  const [eol, outer] = [lineEndOf(text), indentAt(text, holder.offset)];
  const unit = /\n([ \t]+)"/.exec(text)?.[1] ?? "  ";
  const isBroken = text.slice(at, close).includes("\n");
  const isInline = last !== undefined && !text.slice(holder.offset, close).includes("\n");
  const indent =
    last && text.slice(holder.offset, last.offset).includes("\n") ? indentAt(text, last.offset) : outer + unit;
  const json = JSON.stringify(value, null, isInline ? undefined : unit).replaceAll("\n", eol + indent);
  const member = `${isInline ? " " : eol + indent}${toBytes(`${key === null ? "" : `${JSON.stringify(key)}: `}${json}`)}`;
  if (!last) return text.slice(0, at) + member + (isBroken ? "" : eol + outer) + text.slice(isBroken ? at : close);
  if (commaAfter(text, last) !== undefined) return `${text.slice(0, at)}${member},${text.slice(at)}`;
  return `${text.slice(0, endOf(last))},${text.slice(endOf(last), at)}${member}${text.slice(at)}`;
}

/** Takes a property or an item out, with its comma and the white space before it. */
export function cut(text: string, member: Node): string {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const comma = commaAfter(text, member) ?? (previous && commaAfter(text, previous));
  let [start, end] = [blankBefore(text, member.offset), endOf(member)];
  // A comment on the line above must not swallow what follows the member on its own.
  const isUnderComment = text.slice(text.lastIndexOf("\n", start - 1) + 1, start).match(/\/\/[^"]*$/);
  if (isUnderComment && !/^,?[ \t]*\r?\n/.test(text.slice(end, end + 200))) start = member.offset;
  if (comma === undefined) return text.slice(0, start) + text.slice(end);
  return comma < start
    ? text.slice(0, comma) + text.slice(comma + 1, start) + text.slice(end)
    : text.slice(0, start) + text.slice(end, comma) + text.slice(comma + 1);
}
