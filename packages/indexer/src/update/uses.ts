import { blobId } from "@surefoot/workspace";
import { seal } from "../store/seal.js";
import { addSegment, tidySegments } from "../store/segments.js";
import type { Sqlite } from "../store/sqlite.js";
import { inGroups, typed } from "../store/tables.js";
import type { FileRow } from "../store/views.js";
import type { BatchUses, UsesJob } from "../uses/extract.js";
import { readerOf } from "../uses/readers.js";
import { Extraction } from "./extraction.js";
import type { Observed } from "./reconcile.js";

const run = async (jobs: readonly UsesJob[]): Promise<BatchUses> =>
  (await import("../uses/extract.js")).extractUses(jobs);

/** Reads what the graph needs of these files. One that has changed since its row was made is left out. */
export async function addUses(sqlite: Sqlite, seen: Observed, rows: readonly FileRow[]): Promise<void> {
  const db = typed(sqlite);
  const byPath = new Map(rows.map((row) => [row.path, row]));
  const entries = seen.entries.filter(({ path }) => byPath.has(path));
  let bytesToCome = entries.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const extraction = new Extraction({ name: "uses", run }, seen.workers, async (jobs, { facts, segment }) => {
    const made = jobs.map(({ blob, reader }, at) => ({ blob, reader, data: seal(facts[at] ?? "") }));
    await db.transaction().execute(async (tx) => {
      for (const group of inGroups(made)) await tx.insertInto("uses").values(group).execute();
      await addSegment(tx, segment);
    });
    done += jobs.length;
    seen.onProgress(done, entries.length, "linking");
  });
  try {
    for await (const [entry, bytes] of seen.tree.read(entries)) {
      seen.signal?.throwIfAborted();
      const [row, reader] = [byPath.get(entry.path), readerOf(entry.path)];
      bytesToCome -= entry.size;
      if (bytes && reader && row?.oid === (entry.blob ?? blobId(seen.workspace, bytes)))
        await extraction.add({ blob: row.blob, reader, bytes: new Uint8Array(bytes) }, bytesToCome);
    }
    await extraction.finish();
  } finally {
    await extraction.close();
  }
  await tidySegments(db);
}
