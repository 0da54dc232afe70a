import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { loadPart } from "./reads.js";
import { purgeSegments } from "./segments.js";
import type { Sqlite } from "./sqlite.js";
import { type Db, inGroups, typed } from "./tables.js";

const DAY_MS = 24 * 60 * 60 * 1000;
/** Long enough that going back to last week's branch parses nothing. */
const KEEP_UNUSED_MS = 14 * DAY_MS;

/** At most once a day, forgets worktrees that are gone and blobs that no worktree has had for two weeks. */
export async function sweep(sqlite: Sqlite, now: number): Promise<void> {
  const db = typed(sqlite);
  const last = await db.selectFrom("sweeps").select("at").executeTakeFirst();
  if (last && Math.abs(now - last.at) < DAY_MS) return;
  await db.transaction().execute(async (tx) => {
    await tx.deleteFrom("sweeps").execute();
    await tx.insertInto("sweeps").values({ at: now }).execute();
    if (last) await dropUnused(tx, await usedBlobs(tx, sqlite), now);
  });
}

async function usedBlobs(db: Db, sqlite: Sqlite): Promise<Set<number>> {
  const used = new Set<number>();
  for (const { name } of await db.selectFrom("views").select("name").distinct().execute()) {
    if (isAbsolute(name) && !existsSync(name)) await db.deleteFrom("views").where("name", "=", name).execute();
    for (const row of loadPart(sqlite, name, "files")?.rows ?? []) used.add(row.blob);
  }
  return used;
}

async function dropUnused(db: Db, used: ReadonlySet<number>, now: number): Promise<void> {
  const blobs = await db.selectFrom("blobs").select(["id", "unusedSince"]).execute();
  const where = (test: (isUsed: boolean, since: number | null) => boolean): number[] =>
    blobs.filter(({ id, unusedSince }) => test(used.has(id), unusedSince)).map(({ id }) => id);
  const mark = async (ids: number[], unusedSince: number | null): Promise<void> => {
    for (const group of inGroups(ids))
      await db.updateTable("blobs").set({ unusedSince }).where("id", "in", group).execute();
  };
  await mark(
    where((isUsed, since) => isUsed && since !== null),
    null,
  );
  await mark(
    where((isUsed, since) => !isUsed && since === null),
    now,
  );

  const expired = where((isUsed, since) => !isUsed && since !== null && now - since > KEEP_UNUSED_MS);
  // Dropping rewrites every posting, which a few blobs are not worth.
  if (expired.length * 10 <= blobs.length) return;
  for (const group of inGroups(expired)) {
    await db.deleteFrom("blobs").where("id", "in", group).execute();
    for (const table of ["outlines", "imports", "uses"] as const)
      await db.deleteFrom(table).where("blob", "in", group).execute();
  }
  await purgeSegments(db, new Set(expired));
}
