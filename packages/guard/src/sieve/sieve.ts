import { stripVTControlCharacters } from "node:util";
import { type Worth, worthOf } from "./lines.js";

export interface SieveOptions {
  /** Output of up to this many characters loses no line. Default: 6,000. */
  readonly limit?: number;
  /** It is a list of results, in which "error" means nothing. Only its start is kept. */
  readonly listing?: boolean;
  /** Keeps the whole output, and says how to get it. It is called only if something is left out. */
  save(whole: string): string;
}

const PATCH = /^(?:.*\n){0,5}(?:diff |Diff in |--- .*\n\+\+\+ )/;
const HEAD = { lines: 15, characters: 1000 };
const TAIL = { lines: 20, characters: 1500 };
/** A message goes on after the line that marks it, as with expected and actual values. */
const CONTEXT = 14;
/** Lines that are indented under it, or are part of a diff, count for this much of one. */
const INSIDE = 1 / 20;
/** The most of a line that is kept only for its place. */
const MAX_LINE = 500;
/** Below this gain, the marker and the doubt cost more than is saved. */
const MIN_SAVING = 0.15;

/**
 * Strips escape codes from a log. From a long one it also drops repeats and the middle, but no error line and no
 * summary. Lines keep their order, and one marker stands where the first went.
 */
export function sieve(output: string, { limit = 6000, listing = false, save }: SieveOptions): string {
  // What a carriage return wrote over, as in a progress bar, was never there to be read.
  const lines = stripVTControlCharacters(output)
    .split("\n")
    .map((line) => line.replace(/\r+$/, ""))
    .map((line) => line.slice(line.lastIndexOf("\r") + 1));
  const whole = lines.join("\n");
  if (whole.length <= limit) return whole;
  // A program that prints a patch is not known by its name.
  if (PATCH.test(whole.slice(0, 2000))) return output;
  const kept = listing ? leading(lines, { lines: Infinity, characters: limit * 0.8 }) : choose(lines);
  const shown = lines.flatMap((line, at) => (kept.has(at) ? clip(line, kept.get(at)) : []));
  if (shown.join("\n").length > whole.length * (1 - MIN_SAVING)) return whole;
  const gap = lines.findIndex((line, at) => !kept.has(at) || clip(line, kept.get(at)) !== line);
  const what = listing
    ? "Narrow the search to see fewer"
    : "Repeats and routine lines went, from here on. No error line did";
  const marker = `[surefoot: ${lines.length - shown.length} of ${lines.length} lines left out. ${what}. ${save(whole)}]`;
  return shown.toSpliced(gap, 0, marker).join("\n");
}

type Kept = Map<number, Worth>;

function clip(line: string, worth: Worth = "plain"): string {
  const most = worth === "failing" ? MAX_LINE * 8 : MAX_LINE;
  return line.length > most ? `${line.slice(0, most)}…` : line;
}

function leading(lines: readonly string[], most: typeof HEAD): Kept {
  const kept: Kept = new Map();
  let characters = 0;
  for (const [at, line] of lines.entries()) {
    characters += clip(line).length + 1;
    if (at >= most.lines || characters > most.characters) break;
    kept.set(at, "plain");
  }
  return kept;
}

function choose(lines: readonly string[]): Kept {
  const last = lines.length - 1;
  const head = leading(lines, HEAD);
  const tail = leading(lines.slice(-TAIL.lines).reverse(), TAIL);
  const kept: Kept = new Map();
  let lastShape = "";
  let [context, depth] = [0, 0];
  let previous: string | undefined;
  for (const [at, line] of lines.entries()) {
    const worth = worthOf(line);
    // Lines that differ only in their numbers are routine, however near to an error they are.
    const shape = line.slice(0, MAX_LINE).replace(/\d+/g, "");
    const isRoutine = worth === "plain" && shape === lastShape && /^[^\s+-]/.test(line);
    lastShape = shape;
    const isMessage = worth === "plain" && context > 0 && !isRoutine;
    const indent = line.search(/\S/);
    if (worth === "failing") [context, depth] = [CONTEXT, indent];
    else if (indent >= 0) context -= worth === "plain" && (indent > depth || /^\s*[+-] /.test(line)) ? INSIDE : 1;
    const isWanted = worth === "failing" || worth === "summary" || isMessage || head.has(at) || tail.has(last - at);
    if (isWanted && line !== previous) {
      kept.set(at, worth);
      previous = line;
    }
  }
  return kept;
}
