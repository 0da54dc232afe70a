import { existsSync, lstatSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { SurefootError } from "@surefoot/common";
import { type Ledger, restoreJournal } from "@surefoot/journal";
import { sweepScratch } from "@surefoot/sandbox/internal";
import type { Workspace } from "@surefoot/workspace";
import { attestLedger } from "./attest.js";
import { journalPath, trust, withBooks } from "./books.js";
import { envelopesOf } from "./evidence.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_ACTIVITY_BYTES = 512 * 2 ** 20;
/** Snapshots and scratch this young may belong to a run that is going on. */
const IN_USE_MS = DAY_MS;

/** Checks a backup, and its chain against the public keys in it. With `apply` it replaces the journal, and those keys are trusted. */
export async function restore(
  workspace: Workspace,
  backup: string,
  { apply = false } = {},
): Promise<{ entries: number; records: number; dropped: number | null; kept: string | null }> {
  let [records, dropped]: [number, number | null] = [0, null];
  // `null` if the journal is too damaged to say.
  const present = await withBooks(workspace, ({ journal }) => envelopesOf(journal)).catch(() => null);
  const check = async (ledger: Ledger): Promise<void> => {
    const keys = (await ledger.entries<string>({ kind: "key" })).map(({ data }) => data);
    const { problem, records: count } = await attestLedger(ledger, { keys });
    if (problem)
      throw new SurefootError("BAD_BACKUP", `The evidence in ${backup} does not check. ${problem}`, {
        hint: "Use another backup. Nothing has been replaced.",
      });
    if (apply) for (const key of keys) trust(workspace, key);
    const coming = new Set(await envelopesOf(ledger));
    [records, dropped] = [count, present?.filter((envelope) => !coming.has(envelope)).length ?? null];
  };
  return { ...(await restoreJournal(backup, journalPath(workspace), { check, dryRun: !apply })), records, dropped };
}

interface File {
  readonly path: string;
  readonly size: number;
  readonly age: number;
}

/** Youngest first. */
function filesIn({ dataFolder }: Workspace, name: string): File[] {
  const folder = join(dataFolder, name);
  const paths = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path))
    : [];
  const files = paths.flatMap((path) => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? { path, size: stats.size, age: Date.now() - stats.mtimeMs } : [];
  });
  return files.sort((a, b) => a.age - b.age);
}

function remove(files: readonly File[]): void {
  for (const { path } of files) {
    rmSync(path, { force: true });
    if (/\/(activity\/runs|scratch)\/[^/]+$/.test(dirname(path)) && readdirSync(dirname(path)).length === 0)
      rmdirSync(dirname(path));
  }
}

/** Drops the oldest logs and cached runs, once there are too many. */
export function capActivity(workspace: Workspace): void {
  let bytes = 0;
  for (const file of filesIn(workspace, "activity")) {
    bytes += file.size;
    if (bytes > MAX_ACTIVITY_BYTES) remove([file]);
  }
}

export type Garbage = Record<
  "logs" | "runs" | "hooks" | "snapshots" | "scratch",
  { readonly files: number; readonly bytes: number }
>;

/** Finds logs and caches older than `days`, and with `apply` removes them. It never looks at the journal or the keys. */
export async function collectGarbage(workspace: Workspace, { days = 14, apply = false } = {}): Promise<Garbage> {
  const collect = (name: string, least: number): Garbage["logs"] => {
    const old = filesIn(workspace, name).filter(({ age }) => age >= Math.max(least, days * DAY_MS));
    if (apply) remove(old);
    return { files: old.length, bytes: old.reduce((sum, { size }) => sum + size, 0) };
  };
  const scratch = collect("scratch", IN_USE_MS);
  return {
    logs: collect("activity/logs", -Infinity),
    runs: collect("activity/runs", -Infinity),
    hooks: collect("activity/hooks", IN_USE_MS),
    snapshots: collect("snapshots", IN_USE_MS),
    scratch: { ...scratch, files: scratch.files + (await sweepScratch({ apply })).length },
  };
}
