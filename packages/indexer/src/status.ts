import { statSync } from "node:fs";
import { join } from "node:path";
import { blobId, loadConfig, type Workspace } from "@surefoot/workspace";
import { observe } from "./options.js";
import { isDamage, openDatabase } from "./store/database.js";
import { loadPart } from "./store/reads.js";
import type { Sqlite } from "./store/sqlite.js";
import { type Observed, staleEntries } from "./update/reconcile.js";

export type IndexStatus =
  | { readonly kind: "absent" }
  | { readonly kind: "damaged" }
  /** `changed` counts the files added, edited or deleted since. `bytes` is the size on disk, for all worktrees. */
  | { readonly kind: "built"; readonly files: number; readonly changed: number; readonly bytes: number };

/** How the stored index compares with the working tree. Unlike a query, this leaves the index as it is. */
export async function indexStatus(workspace: Workspace): Promise<IndexStatus> {
  const path = join(workspace.dataFolder, "index", "index.db");
  const seen = await observe(workspace, (await loadConfig(workspace)).config, {});
  let db: Sqlite | undefined;
  try {
    db = openDatabase(path);
    if (!db) return { kind: "absent" };
    const isSound = db.pragma("quick_check(1)", { simple: true }) === "ok";
    return isSound ? await compare(db, seen, statSync(path).size) : { kind: "damaged" };
  } catch (error) {
    if (isDamage(error)) return { kind: "damaged" };
    throw error;
  } finally {
    db?.close();
  }
}

async function compare(db: Sqlite, seen: Observed, bytes: number): Promise<IndexStatus> {
  const stored = loadPart(db, seen.name, "files");
  if (!stored) return { kind: "absent" };
  const rows = new Map(stored.rows.map((row) => [row.path, row]));
  const added = seen.entries.filter(({ path }) => !rows.has(path)).length;
  let changed = added + rows.size - (seen.entries.length - added);
  const suspects = staleEntries(seen, stored).filter(({ path }) => rows.get(path)?.oid);
  for await (const [{ path }, content] of seen.tree.read(suspects)) {
    if (!content || blobId(seen.workspace, content) !== rows.get(path)?.oid) changed++;
  }
  return { kind: "built", files: stored.rows.filter((row) => !row.skip).length, changed, bytes };
}
