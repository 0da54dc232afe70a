import { bitsFor, bucketOf, collectLists, joinLists, type Page, type Segment, withoutBlobs } from "./postings.js";
import { seal, unseal } from "./seal.js";
import { type Db, inGroups } from "./tables.js";

/** A query reads from every segment, so this many is reason to merge. */
const MAX_SEGMENTS = 8;
/** A merge holds about this much in memory, however large the index. */
const SLICE_BYTES = 2 << 20;

interface SegmentRow {
  readonly id: number;
  readonly bits: number;
  readonly bytes: number;
}

export async function addSegment(db: Db, { bits, pages }: Segment): Promise<void> {
  if (pages.length === 0) return;
  const bytes = pages.reduce((sum, page) => sum + page.data.length, 0);
  await addPages(db, await createSegment(db, bits, bytes), pages);
}

/**
 * Merges the smaller segments once there are too many. A segment is spared while it outweighs all those below it, so
 * an edit never rewrites the bulk of the index.
 */
export async function tidySegments(db: Db): Promise<void> {
  const segments = await listSegments(db);
  if (segments.length <= MAX_SEGMENTS) return;
  let below = segments.reduce((sum, { bytes }) => sum + bytes, 0);
  const first = segments.findIndex(({ bytes }, at) => {
    below -= bytes;
    return bytes <= below || at >= MAX_SEGMENTS - 2;
  });
  await db.transaction().execute((tx) => merge(tx, segments.slice(first), new Set()));
}

/** Rewrites all postings without those of the `dropped` blobs. */
export async function purgeSegments(db: Db, dropped: ReadonlySet<number>): Promise<void> {
  await merge(db, await listSegments(db), dropped);
}

function listSegments(db: Db): Promise<SegmentRow[]> {
  return db.selectFrom("segments").selectAll().orderBy("bytes", "desc").orderBy("id").execute();
}

async function merge(db: Db, sources: readonly SegmentRow[], dropped: ReadonlySet<number>): Promise<void> {
  const bytes = sources.reduce((sum, source) => sum + source.bytes, 0);
  const bits = bitsFor(bytes);
  const sliceBits = bitsFor(bytes, SLICE_BYTES);
  const merged = await createSegment(db, bits, bytes);
  let written = 0;
  for (let slice = 0; slice < 2 ** sliceBits; slice++) {
    const lists = await takeSlice(db, sources, slice, sliceBits);
    if (dropped.size > 0) dropBlobs(lists, dropped);
    const pages = joinLists(lists, bits);
    written += pages.reduce((sum, page) => sum + page.data.length, 0);
    await addPages(db, merged, pages);
  }
  await db.updateTable("segments").set({ bytes: written }).where("id", "=", merged).execute();
  for (const group of inGroups(sources.map(({ id }) => id)))
    await db.deleteFrom("segments").where("id", "in", group).execute();
}

/** Reads the lists of one range of terms, and deletes the pages that no later range needs. */
async function takeSlice(
  db: Db,
  sources: readonly SegmentRow[],
  slice: number,
  sliceBits: number,
): Promise<Map<number, Uint8Array[]>> {
  const lists = new Map<number, Uint8Array[]>();
  for (const { id, bits } of sources) {
    const scale = 2 ** (bits - sliceBits);
    const next = (slice + 1) * scale;
    const pages = db.selectFrom("pages").select("data").where("segment", "=", id).where("bucket", "<", next);
    for (const { data } of await pages.execute()) {
      collectLists(unseal(data), (term) => bucketOf(term, sliceBits) === slice, lists);
    }
    if (Number.isInteger(next))
      await db.deleteFrom("pages").where("segment", "=", id).where("bucket", "<", next).execute();
  }
  return lists;
}

function dropBlobs(lists: Map<number, Uint8Array[]>, dropped: ReadonlySet<number>): void {
  for (const [term, parts] of lists) {
    const kept = parts.flatMap((part) => withoutBlobs(part, dropped));
    if (kept.length > 0) lists.set(term, kept);
    else lists.delete(term);
  }
}

async function createSegment(db: Db, bits: number, bytes: number): Promise<number> {
  return (await db.insertInto("segments").values({ bits, bytes }).returning("id").executeTakeFirstOrThrow()).id;
}

async function addPages(db: Db, segment: number, pages: readonly Page[]): Promise<void> {
  const rows = pages.map(({ bucket, data }) => ({ segment, bucket, data: seal(data) }));
  for (const group of inGroups(rows)) await db.insertInto("pages").values(group).execute();
}
