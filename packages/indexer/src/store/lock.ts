import { statSync, truncateSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { openSqlite, sqliteCode } from "./sqlite.js";

const POLL_MS = 20;

/**
 * Runs `work` while no other process or call holds the lock at `path`. It is SQLite's own file lock, which the
 * system releases when its holder dies, so there is never a stale lock to clear.
 */
export async function withLock<T>(
  path: string,
  options: { onWait?: () => void; signal?: AbortSignal },
  work: (waited: boolean) => Promise<T>,
): Promise<T> {
  // Nothing is ever written to the file. Any content is damage, which SQLite would refuse to lock.
  if (statSync(path, { throwIfNoEntry: false })?.size) truncateSync(path);
  const holder = openSqlite(path, { timeout: 0 });
  const tryLock = (): boolean => {
    try {
      holder.exec("pragma journal_mode = memory; begin exclusive");
      return true;
    } catch (error) {
      if (sqliteCode(error).startsWith("SQLITE_BUSY")) return false;
      throw error;
    }
  };
  try {
    let tries = 0;
    for (; !tryLock(); tries++) {
      if (tries === 10) options.onWait?.();
      await sleep(POLL_MS * (0.5 + Math.random()), undefined, { signal: options.signal });
    }
    return await work(tries > 0);
  } finally {
    holder.close();
  }
}
