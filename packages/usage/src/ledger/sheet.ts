// One transcript's calls, as rows of numbers.
import { keyOf } from "@surefoot/common/internal";
import {
  type Cursor,
  type LineCounts,
  readTranscript,
  type Scribe,
  type Thread,
} from "@surefoot/provider-bridge/transcripts";
import Database from "better-sqlite3";

export const [KEY, AT, THREAD, MODEL, INPUT, OUTPUT, CACHE_READ, CACHE_WRITE, LONG_WRITES, WIDTH] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
];

export interface Sheet {
  /** Of the file when it was read. */
  readonly stamp: string;
  readonly size: number;
  /** The time of its latest call. */
  readonly newest: number;
  readonly cursor: Cursor | null;
  readonly lines: LineCounts;
  /** What `THREAD` and `MODEL` count into. */
  readonly threads: readonly Thread[];
  readonly models: readonly (string | null)[];
  readonly rows: Float64Array;
}

/** A database that its agent is writing to is waited for, briefly. */
export function* rows(path: string, sql: string): Iterable<object> {
  const database = new Database(path, { readonly: true, timeout: 1000 });
  try {
    yield* database.prepare<[], object>(sql).iterate();
  } finally {
    database.close();
  }
}

/** Reads only what is new, if the file has only grown since `earlier`. */
export function readSheet(scribe: Scribe, path: string, now: Pick<Sheet, "stamp" | "size">, earlier?: Sheet): Sheet {
  const [threads, models] = [[...(earlier?.threads ?? [])], [...(earlier?.models ?? [])]];
  const places = new Map(threads.map((thread, at) => [JSON.stringify(thread), at]));
  const numbers: number[] = [];
  let last: { id?: string; thread?: Thread; place?: number; size?: number } = {};
  const { cursor, resumed, lines } = readTranscript(scribe, path, {
    ...{ rows, callsOnly: true, from: earlier && now.size > earlier.size ? earlier.cursor : null },
    onItem(item, at, thread) {
      if (item.kind !== "call") return;
      const { id, model, tokens, longWrites = 0 } = item;
      const size = tokens.input + tokens.output + tokens.cacheRead + tokens.cacheWrite;
      if (id === last.id && size === last.size) return;
      const name = thread === last.thread ? "" : JSON.stringify(thread);
      if (name && !places.has(name)) places.set(name, threads.push(thread) - 1);
      const place = (name ? places.get(name) : last.place) ?? 0;
      if (!models.includes(model)) models.push(model);
      const key = Number.parseInt(keyOf(scribe.id + id).slice(0, 13), 16);
      numbers.push(
        key,
        at,
        place,
        models.indexOf(model),
        tokens.input,
        tokens.output,
        tokens.cacheRead,
        tokens.cacheWrite,
        longWrites,
      );
      last = { id, thread, place, size };
    },
  });
  const kept = (resumed && earlier?.rows) || [];
  const all = new Float64Array(kept.length + numbers.length);
  all.set(kept);
  all.set(numbers, kept.length);
  const newest = all.reduce((most, value, at) => (at % WIDTH === AT ? Math.max(most, value) : most), 0);
  return { stamp: now.stamp, size: now.size, newest, cursor, lines, threads, models, rows: all };
}
