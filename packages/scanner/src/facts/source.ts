// A file's text, with its comments and strings told from its code. That takes a small part of the time that parsing does.
import type { IndexedFile } from "@surefoot/indexer";

const COMMENTS = String.raw`\/\/.*|\/\*[^]*?\*\/`;
const DOUBLE = String.raw`"(?:[^"\\\n]|\\[^])*"`;
const SINGLE = String.raw`'(?:[^'\\\n]|\\[^])*'`;
const CHARACTER = String.raw`'(?:[^'\\\n]|\\.[^'\n]{0,8})'`;
const TRIPLE = String.raw`"""(?:[^"\\]|\\[^]|"(?!""))*"""`;
/** With one level of templates inside its placeholders. */
const TEMPLATE = "`(?:\\$\\{[^`{}]*(?:(?:`(?:[^`\\\\]|\\\\[^])*`|\\{[^`{}]*\\})[^`{}]*)*\\}|[^`\\\\]|\\\\[^])*`";
const PATTERN = String.raw`\/(?<=(?:^|[(,=:[!&|?{;]|=>|return)\s{0,20}\/)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\/`;

const lexer = (comment: string, ...strings: string[]): RegExp => new RegExp(`(${comment})|${strings.join("|")}`, "gm");
const LEXERS: Readonly<Record<string, RegExp>> = {
  javascript: lexer(COMMENTS, DOUBLE, SINGLE, TEMPLATE, PATTERN),
  python: lexer("#.*", TRIPLE, TRIPLE.replaceAll('"', "'"), DOUBLE, SINGLE),
  go: lexer(COMMENTS, DOUBLE, CHARACTER, "`[^`]*`"),
  rust: lexer(COMMENTS, String.raw`\br(#*)"[^]*?"\2`, String.raw`"(?:[^"\\]|\\[^])*"`, CHARACTER),
  ruby: lexer("#.*", DOUBLE, SINGLE),
  php: lexer(`${COMMENTS}|#.*`, DOUBLE, SINGLE),
  other: lexer(COMMENTS, TRIPLE, DOUBLE, CHARACTER),
};

export function familyOf({ language }: Pick<IndexedFile, "language">): string {
  return language === "typescript" || language === "tsx" ? "javascript" : language === "cpp" ? "c" : language;
}

const blank = (text: string): string =>
  text.includes("\n") ? text.replace(/.+/g, (line) => " ".repeat(line.length)) : " ".repeat(text.length);

export class Source {
  readonly family: string;
  #masked: { code: string; bare: string } | undefined;
  #last = { offset: 0, line: 1 };

  constructor(
    readonly file: Pick<IndexedFile, "path" | "language" | "role">,
    readonly text: string,
  ) {
    this.family = familyOf(file);
  }

  /** With spaces in place of comments, and of what is between quotes. Offsets are those of the text. */
  get code(): string {
    return this.#mask().code;
  }

  /** With spaces in place of comments alone. */
  get bare(): string {
    return this.#mask().bare;
  }

  lineAt(offset: number): number {
    let { offset: at, line } = offset >= this.#last.offset ? this.#last : { offset: 0, line: 1 };
    for (at = this.text.indexOf("\n", at); at >= 0 && at < offset; at = this.text.indexOf("\n", at + 1)) line++;
    this.#last = { offset, line };
    return line;
  }

  /** The whole line that an offset is in, trimmed. */
  textAt(offset: number, text = this.text): string {
    const end = text.indexOf("\n", offset);
    return text.slice(text.lastIndexOf("\n", offset) + 1, end < 0 ? undefined : end).trim();
  }

  #mask(): { code: string; bare: string } {
    if (this.#masked) return this.#masked;
    let [code, bare, from] = ["", "", 0];
    for (const { 0: token, 1: comment, index } of this.text.matchAll(LEXERS[this.family] ?? LEXERS.other ?? /$/g)) {
      const before = this.text.slice(from, index);
      const spaces = comment && blank(token);
      code += before + (spaces ?? token[0] + blank(token.slice(1, -1)) + token.at(-1));
      bare += before + (spaces ?? token);
      from = index + token.length;
    }
    this.#masked = { code: code + this.text.slice(from), bare: bare + this.text.slice(from) };
    return this.#masked;
  }
}
