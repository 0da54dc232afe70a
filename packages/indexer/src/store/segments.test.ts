import { tempFolder } from "@surefoot/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createDatabase } from "./database.js";
import { PostingsBuilder } from "./postings.js";
import { readPostings } from "./read-postings.js";
import { findLists } from "./reads.js";
import { addSegment, purgeSegments, tidySegments } from "./segments.js";
import { typed } from "./tables.js";

const TERMS = [0, 1, 127, 128, 70_000, 2 ** 30, 2 ** 31 - 1];
const number = fc.integer({ min: 1, max: 20_000 });
const chunk = fc.record({
  counts: fc.array(fc.tuple(fc.constantFrom(...TERMS), number)).map((pairs) => new Map(pairs)),
  length: number,
});
/** Terms that are never asked for, to spread a segment over many pages. */
const filler = (size) => ({
  counts: new Map(Array.from({ length: size }, (_, at) => [at * 65_521 + 7, 1])),
  length: 1,
});

test("postings come back as they went in, through any merges and purges", async () => {
  const folder = tempFolder();
  const blob = fc.record({
    chunks: fc.array(chunk, { maxLength: 4 }),
    fill: fc.constantFrom(0, 0, 0, 12_000),
    dropped: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(blob, { maxLength: 24, size: "max" }), async (blobs) => {
    const sqlite = createDatabase(folder.path("index.db"));
    for (const [id, { chunks, fill }] of blobs.entries()) {
      const builder = new PostingsBuilder();
      for (const [at, { counts, length }] of [...chunks, filler(fill)].entries()) {
        for (const [term, count] of counts)
          for (let seen = 0; seen < count; seen++) builder.count(builder.listOf(term));
        builder.endChunk(id, at, length);
      }
      await addSegment(typed(sqlite), builder.finish());
      await tidySegments(typed(sqlite));
    }
    expect(sqlite.prepare("select count(*) from segments").pluck().get()).toBeLessThanOrEqual(8);
    await purgeSegments(typed(sqlite), new Set(blobs.flatMap(({ dropped }, id) => (dropped ? id : []))));

    const files = new Map(blobs.map((_, id) => [id, [{ index: id, firstChunk: id * 10 }]]));
    const lists = findLists(sqlite, TERMS);
    for (const term of TERMS) {
      const { chunks, chunkCounts, chunkLengths } = readPostings(lists.get(term) ?? [], files);
      const expected = blobs.flatMap((own, id) =>
        own.chunks.flatMap(({ counts, length }, at) =>
          counts.has(term) && !own.dropped ? `${id * 10 + at} ${counts.get(term)} ${length}` : [],
        ),
      );
      expect([...chunks].map((place, at) => `${place} ${chunkCounts[at]} ${chunkLengths[at]}`).sort()).toEqual(
        expected.sort(),
      );
    }
    sqlite.close();
  });
  await fc.assert(property, { numRuns: 20 });
});
