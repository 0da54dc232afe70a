import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";
import { keyOf } from "@surefoot/common/internal";
import { objectIn } from "../shared/payload.js";
import { eachLine } from "./lines.js";
import type { Item, Memory, Scribe, Thread } from "./scribe.js";

export interface LineCounts {
  read: number;
  /** Of a type that is not known, or not needed. */
  other: number;
  /** Cut off, or not JSON. */
  damaged: number;
  /** Over 16 MiB. */
  tooLong: number;
}

/** Where reading stopped. It is plain data. */
export interface Cursor {
  readonly offset: number;
  /** Of the file's first bytes, and those before `offset`. */
  readonly seal: string;
  readonly memory: Memory;
  readonly lines: LineCounts;
}

export interface ReadOptions {
  /** Go on from here, if the file has only grown. A last line that had no line end comes again. */
  readonly from?: Cursor | null;
  /** Parse only the lines that can tell of a call, which is several times faster. */
  readonly callsOnly?: boolean;
  /** Runs a query on a SQLite file, for an agent that keeps one. Without it, such a file throws. */
  rows?(path: string, sql: string): Iterable<object>;
  /** `at` is in milliseconds since 1970. `thread` is the same object for as long as it is the same thread. */
  onItem(item: Item, at: number, thread: Thread): void;
}

interface Outcome {
  readonly cursor: Cursor | null;
  /** Whether `from` was used. If not, all items were given again. */
  readonly resumed: boolean;
  readonly lines: LineCounts;
}

/** Streams one transcript. A line that cannot be read is counted, and only a file that cannot be read throws. */
export function readTranscript(scribe: Scribe, path: string, options: ReadOptions): Outcome {
  const { from, callsOnly = false, rows } = options;
  const none: LineCounts = { read: 0, other: 0, damaged: 0, tooLong: 0 };
  if (scribe.query) {
    if (!rows) throw new TypeError(`${path} is a database, so \`rows\` is needed.`);
    const take = taker(scribe, path, {}, options);
    for (const row of rows(path, scribe.query(callsOnly))) none[take(row)]++;
    return { cursor: null, resumed: false, lines: none };
  }
  const file = openSync(path, "r");
  try {
    const earlier = from && sealOf(file, from.offset) === from.seal ? structuredClone(from) : undefined;
    const { lines = none, memory = { at: fstatSync(file).mtimeMs, ...scribe.open?.(path) } } = earlier ?? {};
    const marks = scribe.marks(path).map((mark) => Buffer.from(mark));
    const isNeeded = (line: Buffer): boolean =>
      !callsOnly || (marks.some((mark) => line.includes(mark)) && !scribe.repeats?.(line, memory));
    const take = taker(scribe, path, memory, options);
    let [offset, kept] = [earlier?.offset ?? 0, { memory, lines }];
    eachLine(file, offset, (line, end) => {
      if (end === null) kept = structuredClone(kept);
      else offset = end;
      const kind = line ? sort(line, isNeeded, take) : "tooLong";
      if (kind) lines[kind]++;
    });
    return { cursor: { offset, seal: sealOf(file, offset), ...kept }, resumed: earlier !== undefined, lines };
  } finally {
    closeSync(file);
  }
}

type Take = (line: object) => keyof LineCounts;

function sort(line: Buffer, isNeeded: (line: Buffer) => boolean, take: Take): keyof LineCounts | undefined {
  const looksWhole = line[0] === 0x7b && line[line.length - (line.at(-1) === 0x0d ? 2 : 1)] === 0x7d;
  if (looksWhole && !isNeeded(line)) return "other";
  // Trimming also takes off a byte order mark.
  const text = line.toString().trim();
  const parsed = objectIn(text);
  return parsed ? take(parsed) : text ? "damaged" : undefined;
}

function taker(scribe: Scribe, path: string, memory: Memory, { onItem, callsOnly = false }: ReadOptions): Take {
  let thread: Thread | undefined;
  return (line) => {
    const items = scribe.read(line, memory, callsOnly);
    if (items.length === 0) return "other";
    const { timestamp } = Object(line);
    memory.at = Math.max(0, typeof timestamp === "number" ? timestamp : Date.parse(timestamp)) || memory.at;
    const { child = null, cwd = null } = memory;
    const conversation = memory.conversation ?? basename(path, ".jsonl");
    if (thread?.conversation !== conversation || thread.child !== child || thread.cwd !== cwd)
      thread = { conversation, child, cwd };
    for (const item of items) onItem(item, memory.at ?? 0, thread);
    return "read";
  };
}

function sealOf(file: number, offset: number): string {
  const size = Math.min(offset, 512);
  const bytes = Buffer.alloc(size * 2);
  readSync(file, bytes, 0, size, 0);
  readSync(file, bytes, size, size, offset - size);
  return keyOf(bytes.toString("latin1"));
}
