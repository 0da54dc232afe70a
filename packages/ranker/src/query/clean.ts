import { stripVTControlCharacters } from "node:util";
import { redactSecrets, SurefootError } from "@surefoot/common";

/** Three times the longest issue that GitHub accepts. */
export const MAX_TEXT_BYTES = 200_000;
const MAX_TITLE = 200;

const TITLE_LABEL = /^[\s#*_>"]*(?:(?:issue )?title\b[\s*_]*(?::|$))?[\s*_]*/i;
const IMAGE = /!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)|<img\s[^>]{0,1000}>/gi;
const CHECKLIST = /^ *[-*] \[[ x]\] (?:i |i'|searched|checked|read ).*$/gim;

export interface CleanText {
  readonly title: string;
  /** The whole text, the title too. */
  readonly text: string;
}

/** Throws `EMPTY_TEXT` or `TEXT_TOO_LONG`, as a query would. It needs no index, so it answers at once. */
export function checkText(text: string): void {
  if (Buffer.byteLength(text) > MAX_TEXT_BYTES) {
    throw new SurefootError("TEXT_TOO_LONG", `The text is longer than ${MAX_TEXT_BYTES.toLocaleString("en")} bytes.`, {
      hint: "Keep the description, the error and its stack trace, and leave out long logs.",
    });
  }
  if (!text.trim()) {
    throw new SurefootError("EMPTY_TEXT", "The text is empty.", {
      hint: "Say what is wrong or what should change. An issue's title and body work best.",
    });
  }
}

/** An issue without its colour codes, blank lines, images, credentials and template comments. */
export function cleanText(raw: string): CleanText {
  checkText(raw);
  const lines = stripVTControlCharacters(raw)
    .normalize("NFKC")
    .split(/\r\n?|\n/);
  const whole = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join("\n");
  const said = withoutComments(whole).replace(IMAGE, "").replace(CHECKLIST, "").trim() || whole;
  const text = redactSecrets(said).replaceAll("[redacted]", "");
  return { title: titleOf(text), text };
}

function withoutComments(text: string): string {
  const [before = "", ...rest] = text.split("<!--");
  return before + rest.map((part) => (part.includes("-->") ? part.slice(part.indexOf("-->") + 3) : part)).join("");
}

function titleOf(text: string): string {
  const line =
    text
      .split("\n", 5)
      .map((line) => line.replace(TITLE_LABEL, ""))
      .find(Boolean) ?? "";
  if (line.length <= MAX_TITLE) return line;
  return line.slice(0, MAX_TITLE).split(/[.?!] | #|\\n/)[0] ?? "";
}
