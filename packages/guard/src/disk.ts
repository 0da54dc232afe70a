import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from "node:fs";
import type { Disk } from "./surroundings.js";

function orElse<T>(fallback: T, attempt: () => T): T {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

/** This machine's file system. */
export const localDisk: Disk = {
  stat: (path) =>
    orElse(undefined, () => {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats && { size: stats.size, isFolder: stats.isDirectory(), real: realpathSync.native(path) };
    }),
  list: (folder) => orElse([], () => readdirSync(folder)),
  head: (path) =>
    orElse("", () => {
      // Opening a pipe would wait for its writer.
      if (!statSync(path).isFile()) return "";
      const [file, bytes] = [openSync(path, "r"), Buffer.alloc(65_536)];
      try {
        return bytes.toString("utf8", 0, readSync(file, bytes));
      } finally {
        closeSync(file);
      }
    }),
};
