// What an agent gets in place of a large file.
import { readFileSync, statSync } from "node:fs";
import { decodeText, printable, redactSecrets } from "@surefoot/common";
import { type Definition, type Outline, qualifiedName } from "@surefoot/indexer";
import { languageOf, outlineText, words } from "@surefoot/indexer/internal";

const MAX_READ_BYTES = 32 * 2 ** 20;
const MAX_PARSED = 1_000_000;
const MAX_DEFINITIONS = 80;
const MAX_RANGES = 4;

/** Its outline, and the ranges that bear most on `task`. */
export async function describeLargeFile(path: string, task: string): Promise<string> {
  if (statSync(path).size > MAX_READ_BYTES) return "";
  const text = decodeText(readFileSync(path));
  if (text.includes("\0")) return "It is binary.";
  const lines = text.replace(/\n$/, "").split("\n");
  const outline =
    text.length <= MAX_PARSED ? await outlineText(text, languageOf(path)) : { definitions: [], chunks: [] };
  const ranges = [...rangesFor(task, lines, outline), ...(outline.definitions.length > 0 ? [] : landmarks(lines))];
  const parts = [
    `It has ${lines.length} lines.`,
    ranges.length > 0 && `Worth reading:\n${ranges.join("\n")}`,
    outline.definitions.length > 0 && `Outline:\n${outlineLines(outline.definitions, MAX_DEFINITIONS).join("\n")}`,
  ];
  return printable(redactSecrets(parts.filter(Boolean).join("\n")));
}

/** Outer definitions are the last to be left out. */
export function outlineLines(definitions: readonly Definition[], most: number): string[] {
  const weight = ({ depth, kind, start, end }: Definition): number =>
    depth + (kind === "variable" ? 2 : 0) + 1 / (end - start + 2);
  const kept = new Set(definitions.toSorted((a, b) => weight(a) - weight(b)).slice(0, most));
  const lines = definitions
    .filter((one) => kept.has(one))
    .map((one) => `${one.start}-${one.end} ${one.kind} ${qualifiedName(one).slice(0, 80)}`);
  return definitions.length > most ? [...lines, `${definitions.length - most} smaller ones are left out.`] : lines;
}

/** The chunks with most of the task's rarer words. One in a definition's name counts double. */
function rangesFor(task: string, lines: readonly string[], { chunks }: Outline): string[] {
  const asked = new Set(words(task));
  if (asked.size === 0) return [];
  const found = chunks.map(
    ({ start, end }) => new Set(words(lines.slice(start - 1, end).join("\n")).filter((word) => asked.has(word))),
  );
  const rarity = new Map(
    [...asked].map((word) => [word, Math.log(chunks.length / (found.filter((own) => own.has(word)).length + 1))]),
  );
  const sum = (own: Iterable<string>): number =>
    [...own].reduce((total, word) => total + Math.max(0, rarity.get(word) ?? 0), 0);
  const scored = chunks.map((chunk, at) => ({
    ...chunk,
    score: sum(found[at] ?? []) + sum(new Set(words(chunk.definition?.name ?? ""))),
  }));
  const best = scored.sort((a, b) => b.score - a.score).slice(0, MAX_RANGES);
  return best
    .filter(({ score }) => score > 2 && score > (best[0]?.score ?? 0) / 2)
    .map(
      ({ start, end, definition }) =>
        `${start}-${end} ${definition ? qualifiedName(definition) : "has the task's words"}`,
    );
}

/** For a log or a document: its headings, or else its first errors, and its end. */
function landmarks(lines: readonly string[]): string[] {
  const marked = (pattern: RegExp, most: number): string[] => {
    const found: string[] = [];
    for (let at = 0; at < lines.length && found.length < most; at++) {
      const line = lines[at]?.slice(0, 300) ?? "";
      if (pattern.test(line)) found.push(`${at + 1} ${redactSecrets(line).trim().slice(0, 100)}`);
    }
    return found;
  };
  const headings = marked(/^#{1,2} \S/, 30);
  const own = headings.length > 1 ? headings : marked(/\b(ERROR|FATAL|FAIL(ED)?|panic|Traceback)\b|Error:/, MAX_RANGES);
  return lines.length > 100 ? [...own, `${lines.length - 49}-${lines.length} the end`] : own;
}
