import { closeSync, existsSync, openSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { SurefootError } from "@surefoot/common";
import Database from "better-sqlite3";
import { APPLICATION_ID, MIGRATIONS } from "./schema.js";

export type Sqlite = Database.Database;

const PATIENCE_MS = 30_000;

/** Opens or creates a journal, and migrates it. One from a newer release is refused before anything is written. */
export async function openDatabase(path: string, migrations = MIGRATIONS): Promise<Sqlite> {
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
  const sqlite = new Database(path, { timeout: 0 });
  try {
    const version = await patiently(() => versionOf(sqlite, path, migrations));
    await patiently(() => sqlite.exec("pragma synchronous = full; pragma journal_mode = wal"));
    if (version < migrations.length)
      await patiently(() => sqlite.transaction(migrate).immediate(sqlite, path, migrations));
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

function migrate(sqlite: Sqlite, path: string, migrations: readonly string[]): void {
  for (const script of migrations.slice(versionOf(sqlite, path, migrations))) sqlite.exec(script);
  sqlite.exec(`pragma application_id = ${APPLICATION_ID}; pragma user_version = ${migrations.length}`);
}

/** 0 for an empty file. Throws `NOT_A_JOURNAL` or `NEWER_DATA`. */
export function versionOf(sqlite: Sqlite, path: string, migrations = MIGRATIONS): number {
  const ask = "select *, (select count(*) from sqlite_schema) from pragma_user_version, pragma_application_id";
  const [version = 0, application, tables] = sqlite.prepare<[], number[]>(ask).raw().get() ?? [];
  if (application !== APPLICATION_ID && tables) {
    throw new SurefootError("NOT_A_JOURNAL", `${path} is a database, but not a Surefoot journal.`, {
      hint: "Name a file that `surefoot backup` wrote.",
    });
  }
  if (version <= migrations.length) return version;
  throw new SurefootError(
    "NEWER_DATA",
    `${path} has format ${version}, and this Surefoot knows up to ${migrations.length}.`,
    {
      hint: "Upgrade Surefoot. The file has not been changed.",
    },
  );
}

/** Waits out another writer without blocking the thread, since that writer may be in this process. */
export async function patiently<T>(attempt: () => T | Promise<T>): Promise<T> {
  for (const started = performance.now(); ; await sleep(2 + Math.random() * 20)) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error) || performance.now() - started > PATIENCE_MS) throw error;
    }
  }
}

export function isBusy(error: unknown): boolean {
  return error instanceof Database.SqliteError && error.code.startsWith("SQLITE_BUSY");
}

/** Restates a failure of SQLite or of the disk. Any other error passes through. */
export function explain(cause: unknown, path: string): unknown {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  if (cause instanceof SurefootError || !/^(SQLITE_|E[A-Z]+$|ERR_DLOPEN)/.test(code)) return cause;
  if (/CORRUPT|NOTADB/.test(code)) {
    const hint = "Keep a copy of it, and put back a backup with `surefoot restore <file>`.";
    return new SurefootError("JOURNAL_DAMAGED", `${path} is damaged: ${message}.`, { hint, cause });
  }
  const hint =
    "Check that its disk has room and can be written to, and run `surefoot doctor`. No earlier entry is lost.";
  return new SurefootError("JOURNAL_UNAVAILABLE", `Cannot use ${path}: ${message}.`, { hint, cause });
}
