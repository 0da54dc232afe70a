// Every call that any agent has written down, each once.
import type { LineCounts, Scribe, Thread, Tokens } from "@surefoot/provider-bridge/transcripts";
import { loadSheets, saveSheets } from "./cache.js";
import { stateOf, transcriptsOf } from "./files.js";
import type { Selection } from "./selection.js";
import {
  AT,
  CACHE_READ,
  CACHE_WRITE,
  INPUT,
  KEY,
  LONG_WRITES,
  MODEL,
  OUTPUT,
  readSheet,
  type Sheet,
  THREAD,
  WIDTH,
} from "./sheet.js";

export interface Source {
  readonly scribe: Scribe;
  readonly path: string;
  readonly sheet: Sheet;
}

/** What was read, in all transcripts and not only the selected ones. */
export interface Reading extends LineCounts {
  readonly files: number;
  /** How many had changed since the last time. */
  readonly changed: number;
  readonly unreadable: readonly { readonly path: string; readonly why: string }[];
}

export interface Call {
  readonly agent: string;
  readonly thread: Thread;
  readonly at: number;
  readonly model: string | null;
  readonly tokens: Tokens;
  readonly longWrites: number;
}

/** The sources are oldest first, so that a call belongs to the conversation that made it and not to a fork. */
export function openLedger(selection: Selection): { sources: Source[]; reading: Reading } {
  const found = transcriptsOf(selection);
  const [known, changed] = [loadSheets(selection.data), new Map<string, Sheet>()];
  const unreadable: { path: string; why: string }[] = [];
  const sources = found.flatMap(({ scribe, path }, done) => {
    let [sheet, born] = [known.get(path), 0];
    known.delete(path);
    try {
      const now = stateOf(scribe, path);
      if (!now) return [];
      born = now.born;
      if (sheet?.stamp !== now.stamp) {
        selection.onProgress?.(done, found.length);
        sheet = readSheet(scribe, path, now, sheet);
        changed.set(path, sheet);
      }
    } catch (error) {
      unreadable.push({ path, why: String(Object(error).code ?? Object(error).message) });
    }
    return sheet ? { scribe, path, sheet, born } : [];
  });
  saveSheets(selection.data, changed, [...known.keys()]);
  sources.sort((a, b) => a.born - b.born || (a.path < b.path ? -1 : 1));
  const sum = (name: keyof LineCounts): number => sources.reduce((total, { sheet }) => total + sheet.lines[name], 0);
  const lines = { read: sum("read"), other: sum("other"), damaged: sum("damaged"), tooLong: sum("tooLong") };
  return { sources, reading: { files: found.length, changed: changed.size, ...lines, unreadable } };
}

/** Gives each selected call once: in the thread that first had it, with the largest counts that any has. */
export function eachCall(sources: readonly Source[], { since, includes }: Selection, take: (call: Call) => void): void {
  const all = new Float64Array(sources.reduce((total, { sheet }) => total + sheet.rows.length, 0));
  const cell = (row: number, column: number): number => all[row + column] ?? 0;
  const sizeOf = (row: number): number =>
    cell(row, INPUT) + cell(row, OUTPUT) + cell(row, CACHE_READ) + cell(row, CACHE_WRITE);
  const firsts = new Map<number, number>();
  let row = 0;
  for (const { sheet } of sources) {
    all.set(sheet.rows, row);
    for (const end = row + sheet.rows.length; row < end; row += WIDTH) {
      const first = firsts.get(cell(row, KEY));
      if (first === undefined) firsts.set(cell(row, KEY), row);
      else {
        if (sizeOf(row) > sizeOf(first)) all.copyWithin(first + INPUT, row + INPUT, row + WIDTH);
        all[row + AT] = -1;
      }
    }
  }
  row = 0;
  for (const { scribe, sheet } of sources)
    for (const end = row + sheet.rows.length; row < end; row += WIDTH) {
      const [at, thread] = [cell(row, AT), sheet.threads[cell(row, THREAD)]];
      if (!thread || at < Math.max(0, since) || !includes(thread.cwd)) continue;
      const tokens = {
        input: cell(row, INPUT),
        output: cell(row, OUTPUT),
        cacheRead: cell(row, CACHE_READ),
        cacheWrite: cell(row, CACHE_WRITE),
      };
      take({
        agent: scribe.id,
        thread,
        at,
        model: sheet.models[cell(row, MODEL)] ?? null,
        tokens,
        longWrites: cell(row, LONG_WRITES),
      });
    }
}
