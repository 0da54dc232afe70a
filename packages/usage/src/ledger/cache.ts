// The sheets of earlier reads. They hold counts and names, and no text of any conversation.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import type { Sheet } from "./sheet.js";

/** Raise this when a sheet, or how a transcript is read, changes. */
const FORMAT = 1;

export const cachePath = (data: string): string => join(data, "caches", `usage-${FORMAT}.db`);

/** It is only a cache: if it cannot be used, every transcript is read. */
function using(data: string, use: (database: Database.Database) => void): void {
  const path = cachePath(data);
  let database: Database.Database | undefined;
  try {
    mkdirSync(join(data, "caches"), { recursive: true, mode: 0o700 });
    database = new Database(path, { timeout: 2000 });
    database.pragma("synchronous = off");
    database.exec("create table if not exists sheet (path text primary key, about text not null, rows blob not null)");
    use(database);
  } catch (error) {
    if (error instanceof SyntaxError || /CORRUPT|NOTADB/.test(Object(error).code)) rmSync(path, { force: true });
  } finally {
    database?.close();
  }
}

export function loadSheets(data: string): Map<string, Sheet> {
  const sheets = new Map<string, Sheet>();
  using(data, (database) => {
    for (const { path, about, rows } of database
      .prepare<[], { path: string; about: string; rows: Buffer }>("select * from sheet")
      .iterate())
      sheets.set(path, { ...JSON.parse(about), rows: new Float64Array(new Uint8Array(rows).buffer) });
  });
  return sheets;
}

export function saveSheets(data: string, changed: ReadonlyMap<string, Sheet>, gone: readonly string[]): void {
  if (changed.size + gone.length === 0) return;
  using(data, (database) => {
    const [put, drop] = ["replace into sheet values (?, ?, ?)", "delete from sheet where path = ?"].map((sql) =>
      database.prepare(sql),
    );
    database
      .transaction(() => {
        for (const [path, { rows, ...about }] of changed)
          put?.run(path, JSON.stringify(about), Buffer.from(rows.buffer));
        for (const path of gone) drop?.run(path);
      })
      .immediate();
  });
}
