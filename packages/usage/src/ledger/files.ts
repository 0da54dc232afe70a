import { statSync } from "node:fs";
import { SCRIBES, type Scribe } from "@surefoot/provider-bridge/transcripts";
import { ownScribes } from "./own.js";
import type { Selection } from "./selection.js";

export const scribesOf = (data: string): Scribe[] => [...SCRIBES, ...ownScribes(data)];

export function transcriptsOf(selection: Selection): { scribe: Scribe; path: string }[] {
  return scribesOf(selection.data).flatMap((scribe) => scribe.files(selection).map((path) => ({ scribe, path })));
}

/** `undefined` for what is no regular file: opening a pipe would wait for its writer. */
export function stateOf(scribe: Scribe, path: string): { stamp: string; size: number; born: number } | undefined {
  const stats = statSync(path);
  const log = scribe.query && statSync(`${path}-wal`, { throwIfNoEntry: false });
  const stamp = `${stats.size} ${stats.ctimeMs} ${log?.size ? `${log.size} ${log.mtimeMs}` : ""}`;
  return stats.isFile() ? { stamp, size: stats.size, born: stats.birthtimeMs } : undefined;
}
