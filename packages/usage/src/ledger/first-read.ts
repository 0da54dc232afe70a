// The first read of many transcripts, on several threads. They only fill the cache, and what they miss is read as usual.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { cachePath, saveSheets } from "./cache.js";
import { scribesOf, stateOf, transcriptsOf } from "./files.js";
import type { Selection } from "./selection.js";
import { readSheet, type Sheet } from "./sheet.js";

/** Each takes about 40 MB. */
const MAX_THREADS = 4;
const FILES_A_THREAD = 50;

export interface Share {
  readonly data: string;
  readonly files: readonly { readonly agent: string; readonly path: string }[];
  /** The place of the next file that no thread has taken. */
  readonly next: Int32Array;
}

export async function readAhead(selection: Selection): Promise<void> {
  if (existsSync(cachePath(selection.data))) return;
  const files = transcriptsOf(selection).map(({ scribe, path }) => ({ agent: scribe.id, path }));
  const threads = Math.min(availableParallelism(), MAX_THREADS, Math.floor(files.length / FILES_A_THREAD));
  if (threads < 2) return;
  const workerData: Share = { data: selection.data, files, next: new Int32Array(new SharedArrayBuffer(4)) };
  const others = Array.from({ length: threads - 1 }, () =>
    once(new Worker(new URL("./usage-worker.js", import.meta.url), { workerData }), "exit"),
  );
  readShare(workerData, selection.onProgress);
  await Promise.all(others);
}

export function readShare({ data, files, next }: Share, onProgress?: Selection["onProgress"]): void {
  const [scribes, sheets] = [scribesOf(data), new Map<string, Sheet>()];
  for (let at = Atomics.add(next, 0, 1); at < files.length; at = Atomics.add(next, 0, 1)) {
    const { agent, path = "" } = files[at] ?? {};
    const scribe = scribes.find(({ id }) => id === agent);
    onProgress?.(at, files.length);
    try {
      const now = scribe && stateOf(scribe, path);
      if (now) sheets.set(path, readSheet(scribe, path, now));
    } catch {
      // The ledger will try it again, and say why it cannot be read.
    }
  }
  saveSheets(data, sheets, []);
}
