import { execFile } from "node:child_process";
import { lstatSync, mkdtempSync, readdirSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const PREFIX = "surefoot-run-";
const ABANDONED_MS = 24 * 60 * 60 * 1000;

/** Calls `use` with a new private folder, and then removes it, whatever modes its content was left with. */
export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), PREFIX)));
  try {
    return await use(folder);
  } finally {
    await remove(folder);
  }
}

/** The scratch folders that killed runs left over a day ago. With `apply` they are removed. */
export async function sweepScratch({ apply }: { apply: boolean }): Promise<string[]> {
  const ours = readdirSync(tmpdir()).flatMap((name) => (name.startsWith(PREFIX) ? join(tmpdir(), name) : []));
  const abandoned = ours.filter((path) => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return stats?.isDirectory() && stats.uid === process.getuid?.() && Date.now() - stats.mtimeMs > ABANDONED_MS;
  });
  if (apply) for (const path of abandoned) await remove(path);
  return abandoned;
}

/** What cannot be removed is left for `sweepScratch`, and must not hide the result of the run. */
async function remove(folder: string): Promise<void> {
  const script = 'rm -rf "$1" || { chmod -R u+rwx "$1"; rm -rf "$1"; }';
  await promisify(execFile)("/bin/sh", ["-c", script, "sh", folder], { env: { PATH: systemPath() } }).catch(() => {});
}

/** For our own helpers, which must be found whatever the caller's `PATH` leaves out. */
export function systemPath(): string {
  return `${process.env.PATH ?? ""}:/usr/bin:/bin`;
}
