import { createRequire } from "node:module";
import { SurefootError } from "@surefoot/common";
import type BetterSqlite from "better-sqlite3";

// Importing a CommonJS package makes Node scan its source for exports first, which every command would wait for.
const Database: typeof BetterSqlite = createRequire(import.meta.url)("better-sqlite3");

export type Sqlite = BetterSqlite.Database;

/** Opens a SQLite file. Throws `NATIVE_MODULE` if better-sqlite3's compiled part does not suit this Node. */
export function openSqlite(path: string, options: BetterSqlite.Options = {}): Sqlite {
  try {
    return new Database(path, options);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code !== "ERR_DLOPEN_FAILED" && !message.includes("bindings file")) throw cause;
    throw new SurefootError("NATIVE_MODULE", `better-sqlite3 is not built for Node ${process.version}.`, {
      hint: "Install Surefoot again with this Node, or run `npm rebuild better-sqlite3` where it is installed.",
      cause,
    });
  }
}

/** The version of SQLite in use. Throws `NATIVE_MODULE` if it cannot be loaded. */
export function sqliteVersion(): string {
  const sqlite = openSqlite(":memory:");
  const version = sqlite.prepare("select sqlite_version()").pluck().get();
  sqlite.close();
  return String(version);
}

export function sqliteCode(error: unknown): string {
  return error instanceof Database.SqliteError ? error.code : "";
}
