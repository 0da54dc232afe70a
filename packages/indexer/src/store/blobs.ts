import type { BatchFacts, BlobSummary } from "../facts/extract.js";
import { seal } from "./seal.js";
import { addSegment } from "./segments.js";
import { type Db, inGroups } from "./tables.js";

/** The summaries of those `keys` that the index already has. */
export async function findBlobs(db: Db, keys: readonly string[]): Promise<Map<string, BlobSummary>> {
  const found = new Map<string, BlobSummary>();
  for (const group of inGroups(keys)) {
    const query = db.selectFrom("blobs").select(["key", "id", "skip", "words", "chunks", "definitions"]);
    for (const row of await query.where("key", "in", group).execute()) found.set(row.key, row);
  }
  return found;
}

export async function nextBlobId(db: Db): Promise<number> {
  const last = await db.selectFrom("blobs").select("id").orderBy("id", "desc").limit(1).executeTakeFirst();
  return (last?.id ?? 0) + 1;
}

/** Stores a batch whole or not at all, so a killed run keeps the batches that it finished. */
export function addBlobs(db: Db, keys: readonly string[], { blobs, segment }: BatchFacts): Promise<void> {
  const rows = blobs.map((blob, at) => ({ ...summaryOf(blob), key: keys[at] ?? "" }));
  const outlines = blobs.map(({ id, outline }) => ({ blob: id, data: seal(outline) }));
  const imports = blobs.map(({ id, imports }) => ({ blob: id, data: seal(imports) }));
  return db.transaction().execute(async (tx) => {
    for (const group of inGroups(rows)) await tx.insertInto("blobs").values(group).execute();
    for (const group of inGroups(outlines)) await tx.insertInto("outlines").values(group).execute();
    for (const group of inGroups(imports)) await tx.insertInto("imports").values(group).execute();
    await addSegment(tx, segment);
  });
}

export function summaryOf({ id, skip, words, chunks, definitions }: BlobSummary): BlobSummary {
  return { id, skip, words, chunks, definitions };
}
