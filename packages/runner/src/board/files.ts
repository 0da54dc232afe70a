import { decodeText, isSecretPath, redactSecrets } from "@surefoot/common";

const MAX_FILES = 300;
const MAX_FILE_LINES = 2000;
const MAX_LINES = 10_000;
const MAX_CHARACTERS = 200_000;

export interface ChangedFile {
  /** A control character in it is spelled as git does. */
  readonly path: string;
  readonly how: "added" | "modified" | "deleted";
  readonly added: number;
  readonly removed: number;
  /** From the first `@@`, with secrets redacted. Empty if they are `withheld`, or if only its mode changed. */
  readonly hunks: string;
  readonly withheld: "secret" | "binary" | "large" | null;
}

export interface Change {
  readonly files: readonly ChangedFile[];
  /** How many further files there are. */
  readonly more: number;
}

/** One of `ObjectStore`'s patches, which have no renames, as it may be shown. */
export function changeIn(patch: Uint8Array): Change {
  const sections = decodeText(patch)
    .split(/(?<=\n)(?=diff --git )/)
    .filter(Boolean);
  let room = MAX_LINES;
  const files = sections.slice(0, MAX_FILES).map((section): ChangedFile => {
    const start = section.search(/\n(@@ |GIT binary patch)/) + 1 || section.length;
    const [head, body] = [section.slice(0, start), section.slice(start).replaceAll("\r\n", "\n")];
    const names = head.slice("diff --git ".length, head.indexOf("\n"));
    const path = names
      .slice(0, names.length >> 1)
      .replace(/^a\/|^"a\/(.*)"$/s, "$1")
      .replace(/\\(["\\])/g, "$1");
    const lines = body.startsWith("@@") ? body.split("\n") : [];
    const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
    const isLarge = lines.length > Math.min(room, MAX_FILE_LINES) || body.length > MAX_CHARACTERS;
    const withheld = isSecretPath(path) ? "secret" : body.startsWith("GIT") ? "binary" : isLarge ? "large" : null;
    if (!withheld) room -= lines.length;
    return {
      ...{ path, added: count("+"), removed: count("-"), withheld },
      how: head.includes("\nnew file") ? "added" : head.includes("\ndeleted file") ? "deleted" : "modified",
      hunks: withheld ? "" : redacted(lines, path),
    };
  });
  return { files, more: sections.length - files.length };
}

/** A line's sign would hide an assignment from the redaction, which keeps the number of lines. */
function redacted(lines: readonly string[], path: string): string {
  const texts = redactSecrets(lines.map((line) => line.slice(1)).join("\n"), path).split("\n");
  return lines.map((line, at) => line.charAt(0) + (texts[at] ?? "")).join("\n");
}
