import { existsSync, rmSync } from "node:fs";
import { DamagedIndex } from "./seal.js";
import { openSqlite, type Sqlite, sqliteCode } from "./sqlite.js";

/** Raise this with any change to the tables, or to the facts that a blob gives. Other formats are rebuilt. */
export const FORMAT = 2;

const SCHEMA = `
  create table blobs (
    id integer primary key, key text not null unique, skip text,
    words integer not null, chunks integer not null, definitions integer not null, unusedSince integer);
  create table outlines (blob integer primary key, data blob not null);
  create table imports (blob integer primary key, data blob not null);
  create table uses (blob integer not null, reader text not null, data blob not null, primary key (blob, reader));
  create table segments (id integer primary key, bits integer not null, bytes integer not null);
  create table pages (segment integer not null, bucket integer not null, data blob not null, primary key (segment, bucket));
  create table views (name text not null, part text not null, data blob not null, primary key (name, part));
  create table sweeps (at integer not null);
  pragma user_version = ${FORMAT};`;

/** The index at `path`, or `undefined` if there is none in this format. */
export function openDatabase(path: string): Sqlite | undefined {
  if (!existsSync(path)) return undefined;
  const sqlite = openSqlite(path, { timeout: 30_000 });
  let usable = false;
  try {
    if (sqlite.pragma("user_version", { simple: true }) !== FORMAT) return undefined;
    sqlite.exec("pragma synchronous = normal; pragma journal_size_limit = 4194304; pragma cache_size = -4000");
    usable = true;
    return sqlite;
  } finally {
    if (!usable) sqlite.close();
  }
}

/** Replaces whatever is at `path` with an empty index. The caller holds the writers' lock. */
export function createDatabase(path: string): Sqlite {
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

export function isDamage(error: unknown): boolean {
  if (error instanceof DamagedIndex) return true;
  const code = sqliteCode(error);
  if (code === "SQLITE_ERROR") return /no such (table|column)|unsupported file format/.test((error as Error).message);
  return /^SQLITE_(CORRUPT|NOTADB|CONSTRAINT|IOERR_SHORT_READ|READONLY_DBMOVED)/.test(code);
}
