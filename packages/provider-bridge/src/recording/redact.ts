import { redactSecrets } from "@surefoot/common";
import type { Recording } from "./frames.js";

const MARK = "[redacted]";
/** How far past its own piece a secret is followed. Longer ones, such as keys, are found in the whole stream. */
const REACH = 300;
const ANY_HOME = String.raw`(?<![\w.-])(?:/(?:home|Users)/[^/\s"'\\:]+|/root(?![\w.-])|[A-Za-z]:\\+Users\\+[^\\/\s"']+)`;

export interface RedactOptions {
  /** Folders to replace with `~`, besides the recording's own and those in the usual places. */
  readonly homes?: readonly string[];
  /** Texts to remove though they bear no sign of a secret. */
  readonly secrets?: readonly string[];
}

type Span = readonly [start: number, end: number, replacement: string];

/**
 * Removes secrets and home paths. An agent streams a message in pieces, so the texts that stand at one place in
 * successive frames are searched as one, and what is found is taken out of each piece that holds a part of it.
 */
export function redactRecording(recording: Recording, { homes = [], secrets = [] }: RedactOptions = {}): Recording {
  const { home, ...header } = recording.header;
  const find = finder([home ?? [], homes].flat(), secrets);
  const streams = new Map<string, string[]>();
  const each = (change: (text: string, place: string, key: string) => string): unknown[] =>
    [header, ...recording.frames].map((line) =>
      mapTexts(line, "from" in line ? line.from : "header", "", change, (key) => cut([key], find(key))[0] ?? ""),
    );
  each((text, place) => {
    if (!streams.get(place)?.push(text)) streams.set(place, [text]);
    return text;
  });
  const cleaned = new Map([...streams].map(([place, pieces]) => [place, cut(pieces, spansIn(pieces, find)).reverse()]));
  const [first, ...frames] = each((_, place, key) => {
    const text = cleaned.get(place)?.pop() ?? "";
    const [named, bare] = [key, "_"]
      .map((name) => JSON.stringify({ [name]: text }))
      .map((pair) => redactSecrets(pair) !== pair);
    return named && !bare ? MARK : text;
  });
  return { header: first, frames } as Recording;
}

function mapTexts(
  value: unknown,
  place: string,
  key: string,
  change: (text: string, place: string, key: string) => string,
  changeKey: (key: string) => string,
): unknown {
  if (typeof value === "string") return change(value, place, key);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, place, key, change, changeKey));
  if (typeof value !== "object" || value === null) return value;
  // Two kinds of message may be streamed at once, such as a tool's output and the model's words.
  const { type, method, sessionUpdate, toolCallId, itemId, index } = value as Record<string, unknown>;
  const kind = [type, method, sessionUpdate, toolCallId, itemId, index]
    .filter((part) => typeof part !== "object")
    .join("");
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [
      /^\w{0,19}$/.test(name) ? name : changeKey(name),
      mapTexts(inner, `${place}/${kind}/${name}`, name, change, changeKey),
    ]),
  );
}

function finder(homes: readonly string[], secrets: readonly string[]): (text: string) => Span[] {
  const literal = (text: string): string =>
    text.replace(/[^\p{L}\p{N}]/gu, (char) => (/[\^$\\.*+?()[\]{}|/]/.test(char) ? `\\${char}` : char));
  const folders = homes.map((home) => home.replace(/\/+$/, "")).filter(Boolean);
  // Agents name a project's folder of transcripts after its path, with dashes.
  const spellings = folders.flatMap((home) => [home, encodeURI(home), home.replace(/[^A-Za-z0-9]/g, "-")]);
  const longestFirst = (texts: readonly string[]): string[] =>
    texts.toSorted((a, b) => b.length - a.length).map(literal);
  const home = new RegExp(
    [...longestFirst(spellings).map((one) => `(?<![A-Za-z0-9])${one}(?![A-Za-z0-9])`), ANY_HOME].join("|"),
    "g",
  );
  const known = new RegExp(longestFirst(secrets.filter(Boolean)).join("|") || "(?!)", "g");
  const matches = (text: string, pattern: RegExp, replacement: string): Span[] =>
    [...text.matchAll(pattern)].map((found) => [found.index, found.index + found[0].length, replacement]);
  return (text) => [...secretSpans(text), ...matches(text, known, MARK), ...matches(text, home, "~")];
}

/** Where `redactSecrets` cuts, read back from what it leaves. */
function secretSpans(text: string): Span[] {
  const redacted = redactSecrets(text);
  if (redacted === text) return [];
  const [first = "", ...kept] = redacted.split(MARK);
  let at = first.length;
  return kept.map((piece, index) => {
    const start = at;
    const end = index === kept.length - 1 ? text.length - piece.length : text.indexOf(piece, start + 1);
    at = end + piece.length;
    return [start, end, MARK];
  });
}

/** Each piece is also searched as a beginning, since the one before it may be the end of another message. */
function spansIn(pieces: readonly string[], find: (text: string) => Span[]): Span[] {
  const whole = pieces.join("");
  if (new Set(pieces).size === 1 && find(pieces[0] ?? "").length === 0) return [];
  const spans = find(whole);
  let offset = 0;
  for (const { length } of pieces) {
    for (const reach of [0, REACH])
      for (const [start, end, replacement] of find(whole.slice(offset, offset + length + reach)))
        if (start < length) spans.push([offset + start, offset + end, replacement]);
    offset += length;
  }
  return spans;
}

function cut(pieces: readonly string[], spans: readonly Span[]): string[] {
  const whole = pieces.join("");
  const isCut = new Uint8Array(whole.length);
  const marks = new Map<number, string>();
  for (const [start, end, replacement] of spans.toSorted((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (!isCut[start]) marks.set(start, replacement);
    isCut.fill(1, start, end);
  }
  let offset = 0;
  return pieces.map((piece) => {
    const start = offset;
    offset += piece.length;
    if (!isCut.subarray(start, offset).includes(1)) return piece;
    return piece.replace(/[\s\S]/g, (char, at: number) => (isCut[start + at] ? (marks.get(start + at) ?? "") : char));
  });
}
