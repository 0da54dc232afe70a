import { type Chunk, type Definition, isCallable } from "./outline.js";

/** A longer chunk is cut into even windows. */
const MAX_LINES = 80;
const MAX_CHARACTERS = 4000;
/** A function of this size stays whole, whatever it defines inside. */
const SMALL_FUNCTION_LINES = 40;

/** A comment, decorator, attribute or template header, which belongs to the definition below it. */
const LEAD_IN = /^\s*(?:\/[/*]|\*|#(?!\s*(?:include|define|if|el|endif|pragma))|@|\[.*\]\s*$|template\b)/;

/** Divides a file's lines among its definitions. What lies between them goes to the definition around it. */
export function splitIntoChunks(lines: readonly string[], definitions: readonly Definition[]): Chunk[] {
  const chunks: Chunk[] = [];
  const open: Definition[] = [];
  let next = 1;
  const fillTo = (end: number): void => {
    chunks.push(...windows(lines, next, end, open.at(-1) ?? null));
    next = Math.max(next, end + 1);
  };
  const closeBefore = (line: number): void => {
    for (let inner = open.at(-1); inner && inner.end < line; inner = open.at(-1)) {
      fillTo(inner.end);
      open.pop();
    }
  };
  for (const definition of definitions) {
    closeBefore(definition.start);
    const outer = open.at(-1);
    if (!standsAlone(definition, outer)) continue;
    let first = definition.start;
    while (first > Math.max(next, (outer?.start ?? 0) + 1) && LEAD_IN.test(lines[first - 2] ?? "")) first--;
    fillTo(first - 1);
    open.push(definition);
  }
  closeBefore(Infinity);
  fillTo(lines.length);
  return chunks;
}

function standsAlone(definition: Definition, outer: Definition | undefined): boolean {
  if (definition.kind === "variable" && definition.end - definition.start < 2) return false;
  if (!outer) return true;
  if (definition.start === outer.start) return false;
  return !isCallable(outer.kind) || outer.kind === "test" || outer.end - outer.start >= SMALL_FUNCTION_LINES;
}

function windows(lines: readonly string[], from: number, to: number, definition: Definition | null): Chunk[] {
  const isBlank = (line: number): boolean => !lines[line - 1]?.trim();
  let start = from;
  let last = Math.min(to, lines.length);
  while (start <= last && isBlank(start)) start++;
  while (last >= start && isBlank(last)) last--;
  const found: Chunk[] = [];
  while (start <= last) {
    const end = windowEnd(lines, start, last, isBlank);
    if (lines.slice(start - 1, end).some((line) => /[\w\u00aa-\uffff]/.test(line)))
      found.push({ start, end, definition });
    start = end + 1;
    while (start <= last && isBlank(start)) start++;
  }
  return found;
}

function windowEnd(lines: readonly string[], start: number, last: number, isBlank: (line: number) => boolean): number {
  const left = last - start + 1;
  const even = Math.ceil(left / Math.ceil(left / (left <= MAX_LINES ? MAX_LINES : MAX_LINES * 0.75)));
  let end = start;
  for (let size = lines[start - 1]?.length ?? 0; end < start + even - 1; end++) {
    size += lines[end]?.length ?? 0;
    if (size > MAX_CHARACTERS) break;
  }
  if (end === last) return end;
  for (let cut = end; cut > start + (end - start) * 0.6; cut--) if (isBlank(cut + 1) && !isBlank(cut)) return cut;
  return end;
}
