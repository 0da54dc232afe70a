import { existsSync, rmSync } from "node:fs";
import { type Generated, Kysely, SqliteDialect, sql } from "kysely";
import type { SkipReason } from "../facts/screen.js";
import { DamagedIndex } from "./seal.js";
import { openSqlite, sqliteCode } from "./sqlite.js";

/** Raise this with any change to the tables, or to the facts that a blob gives. Other formats are rebuilt. */
export const FORMAT = 1;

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
  segments: { id: Generated<number>; bits: number; bytes: number };
  pages: { segment: number; bucket: number; data: Buffer };
  /** Each view has a `files` and a `history` row. */
  views: { name: string; part: "files" | "history"; data: Buffer };
  sweeps: { at: number };
}

export type Db = Kysely<Tables>;

const SCHEMA = `
  create table blobs (
    id integer primary key, key text not null unique, skip text,
    words integer not null, chunks integer not null, definitions integer not null, unusedSince integer);
  create table outlines (blob integer primary key, data blob not null);
  create table segments (id integer primary key, bits integer not null, bytes integer not null);
  create table pages (segment integer not null, bucket integer not null, data blob not null, primary key (segment, bucket));
  create table views (name text not null, part text not null, data blob not null, primary key (name, part));
  create table sweeps (at integer not null);
  pragma user_version = ${FORMAT};`;

/** The index at `path`, or `undefined` if there is none in this format. */
export function openDatabase(path: string): Db | undefined {
  if (!existsSync(path)) return undefined;
  const sqlite = openSqlite(path, { timeout: 30_000 });
  let db: Db | undefined;
  try {
    if (sqlite.pragma("user_version", { simple: true }) !== FORMAT) return undefined;
    sqlite.exec("pragma synchronous = normal; pragma journal_size_limit = 4194304; pragma cache_size = -4000");
    db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: sqlite }) });
    return db;
  } finally {
    if (!db) sqlite.close();
  }
}

/** Replaces whatever is at `path` with an empty index. The caller holds the writers' lock. */
export function createDatabase(path: string): Db {
  for (const suffix of ["", "-wal", "-shm", "-journal"]) rmSync(path + suffix, { force: true });
  const sqlite = openSqlite(path, { timeout: 30_000 });
  try {
    sqlite.exec(
      `pragma synchronous = off; pragma auto_vacuum = full; pragma journal_mode = wal; begin immediate; ${SCHEMA} commit`,
    );
  } finally {
    sqlite.close();
  }
  const db = openDatabase(path);
  if (!db) throw new DamagedIndex("the new index vanished");
  return db;
}

/** From here until `endReading`, reads see one state of the index, whatever other processes write. */
export async function beginReading(db: Db): Promise<void> {
  await sql`begin`.execute(db);
  await db.selectFrom("sweeps").select("at").execute();
}

export async function endReading(db: Db): Promise<void> {
  await sql`commit`.execute(db);
}

export function isDamage(error: unknown): boolean {
  if (error instanceof DamagedIndex) return true;
  const code = sqliteCode(error);
  if (code === "SQLITE_ERROR") return /no such (table|column)|unsupported file format/.test((error as Error).message);
  return /^SQLITE_(CORRUPT|NOTADB|CONSTRAINT|IOERR_SHORT_READ|READONLY_DBMOVED)/.test(code);
}

/** Splits a list so that no statement nears SQLite's limit on parameters. */
export function* inGroups<T>(items: readonly T[], size = 500): Generator<T[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}
