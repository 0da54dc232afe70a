import { randomUUID } from "node:crypto";
import { closeSync, copyFileSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { SurefootError } from "@surefoot/common";
import Database from "better-sqlite3";
import { Kysely, SqliteDialect } from "kysely";
import { explain, openDatabase, patiently, type Sqlite, versionOf } from "./database.js";
import { type Ledger, Statements, sha256Of } from "./ledger.js";
import type { Tables } from "./schema.js";

/** The copy appears whole or not at all, and never takes the place of another file. */
export function writeBackup(sqlite: Sqlite, path: string): void {
  if (existsSync(path)) throw new SurefootError("FILE_EXISTS", `${path} already exists.`, { hint: "Name a new file." });
  const draft = `${path}.${randomUUID()}`;
  try {
    const file = openSync(draft, "wx", 0o600);
    try {
      sqlite.prepare("vacuum into ?").run(draft);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw (error as NodeJS.ErrnoException).syscall ? explain(error, path) : error;
  }
}

export interface RestoreOptions {
  /** A further test of the backup's content. Throw to refuse it. */
  check?: (backup: Ledger) => Promise<void>;
  /** Check the backup, and replace nothing. */
  dryRun?: boolean;
}

/**
 * Replaces the journal at `path` with a backup, once that has passed every check. What it replaces is first saved
 * beside it, as `kept`.
 */
export async function restoreJournal(
  backup: string,
  path: string,
  { check, dryRun }: RestoreOptions = {},
): Promise<{ entries: number; kept: string | null }> {
  const scratch = mkdtempSync(join(dirname(path), "restore-"));
  let source: Sqlite | undefined;
  try {
    source = await openChecked(backup, join(scratch, "journal.db")).catch((error) => {
      throw refusal(error, backup);
    });
    await check?.(
      new Statements(new Kysely<Tables>({ dialect: new SqliteDialect({ database: source }) }), () => new Date()),
    );
    const entries = Number(source.prepare("select count(*) from entries").pluck().get());
    if (dryRun) return { entries, kept: null };
    const kept = existsSync(path) ? await setAside(path) : null;
    (await openDatabase(path)).close();
    // SQLite copies page by page under its own locks, so a process that has the journal open stays consistent.
    await source.backup(path);
    return { entries, kept };
  } catch (error) {
    throw explain(error, path);
  } finally {
    source?.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Works on a copy, so that migrating an older backup leaves the user's file as it was. */
async function openChecked(backup: string, copy: string): Promise<Sqlite> {
  closeSync(openSync(copy, "wx", 0o600));
  copyFileSync(backup, copy);
  const probe = new Database(copy, { readonly: true });
  try {
    if (versionOf(probe, backup) === 0) throw new Error("it is empty");
    const verdict = probe.pragma("integrity_check(1)", { simple: true });
    if (verdict !== "ok") throw new Error(String(verdict));
    probe.function("sha256", (content) => sha256Of(content as Buffer));
    const spoiled = `select 1 from attachments where sha256 != sha256(content) union select 1 from entries where not json_valid(data)`;
    if (probe.prepare(spoiled).get()) throw new Error("some of its content has changed");
  } finally {
    probe.close();
  }
  return openDatabase(copy);
}

function refusal(cause: unknown, backup: string): unknown {
  if (cause instanceof SurefootError) return cause;
  return new SurefootError("BAD_BACKUP", `${backup} is not a sound backup: ${(cause as Error).message}.`, {
    hint: "Name a file that `surefoot backup` wrote. Nothing has been replaced.",
    cause,
  });
}

async function setAside(path: string): Promise<string> {
  const kept = `${path}.replaced-${Date.now()}`;
  let current: Sqlite | undefined;
  try {
    const sqlite = await openDatabase(path);
    current = sqlite;
    await patiently(() => writeBackup(sqlite, kept));
  } catch (error) {
    current?.close();
    if ((explain(error, path) as SurefootError).code !== "JOURNAL_DAMAGED") throw error;
    for (const suffix of ["", "-wal", "-shm"]) if (existsSync(path + suffix)) renameSync(path + suffix, kept + suffix);
  } finally {
    current?.close();
  }
  return kept;
}
