import { type Generated, Kysely, SqliteDialect } from "kysely";
import type { SkipReason } from "../facts/screen.js";
import type { Sqlite } from "./sqlite.js";

export interface Tables {
  blobs: {
    id: number;
    /** The blob id, and whatever else its facts depend on. */
    key: string;
    skip: SkipReason | null;
    words: number;
    chunks: number;
    definitions: number;
    /** When a sweep first found it in no view. */
    unusedSince: Generated<number | null>;
  };
  outlines: { blob: number; data: Buffer };
  imports: { blob: number; data: Buffer };
  /** What the graph knows of a blob. It is read only once a graph is asked for. */
  uses: { blob: number; reader: string; data: Buffer };
  segments: { id: Generated<number>; bits: number; bytes: number };
  pages: { segment: number; bucket: number; data: Buffer };
  /** Each view has a `files` and a `history` row. */
  views: { name: string; part: "files" | "history"; data: Buffer };
  sweeps: { at: number };
}

export type Db = Kysely<Tables>;

/** The writers' typed way into a connection. Closing the connection is all the clean-up that it needs. */
export function typed(sqlite: Sqlite): Db {
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database: sqlite }) });
}

/** Splits a list so that no statement nears SQLite's limit on parameters. */
export function* inGroups<T>(items: readonly T[], size = 500): Generator<T[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}
