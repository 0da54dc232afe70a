import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";

/** Changes whenever the file does. An empty file is as good as none, as SQLite's log is. */
export function stampOf(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.size ? `${stats.size} ${stats.mtimeMs} ${stats.ino}` : "";
  } catch {
    return "";
  }
}

/** One write, which the system does not mix with another process's. The line end goes first, to close a torn line. */
export function appendLine(path: string, value: object): void {
  if (!existsSync(path)) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  appendFileSync(path, `\n${JSON.stringify(value)}`, { mode: 0o600 });
}

/** Lines that a kill or a full disk has torn are passed over. */
export function readLines<Line>(path: string): Line[] {
  if (!stampOf(path)) return [];
  return readFileSync(path, "utf8")
    .split("\n")
    .flatMap((line) => {
      try {
        return line.startsWith("{") ? [JSON.parse(line)] : [];
      } catch {
        return [];
      }
    });
}
