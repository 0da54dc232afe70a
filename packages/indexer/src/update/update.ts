import { loadPart } from "../store/reads.js";
import { seal } from "../store/seal.js";
import { tidySegments } from "../store/segments.js";
import type { Sqlite } from "../store/sqlite.js";
import { sweep } from "../store/sweep.js";
import { type Db, typed } from "../store/tables.js";
import type { StoredView } from "../store/views.js";
import { readHistory } from "./commits.js";
import { indexFiles } from "./files.js";
import { relinkImports } from "./imports.js";
import { isHistoryCurrent, type Observed, type Reconciled, staleEntries } from "./reconcile.js";

/** Brings the stored view into line with the tree. The caller holds the writers' lock. */
export async function updateView(sqlite: Sqlite, seen: Observed): Promise<Reconciled> {
  const { name, workspace, head, entries } = seen;
  const db = typed(sqlite);
  const oldFiles = loadPart(sqlite, name, "files");
  const oldHistory = loadPart(sqlite, name, "history");
  const reading = isHistoryCurrent(workspace, head, oldHistory) ? oldHistory : readHistory(workspace, head, oldHistory);
  // Git reads the history while the files are parsed. Its failure is thrown where it is awaited.
  Promise.resolve(reading).catch(() => {});
  const { rows, parsed, workers } = await indexFiles({ ...seen, db }, staleEntries(seen, oldFiles));
  const history = await reading;

  const byPath = new Map([...(oldFiles?.rows ?? []), ...rows].map((row) => [row.path, row]));
  const all = entries.flatMap(({ path }) => byPath.get(path) ?? []);
  const imports = await relinkImports(sqlite, seen, all, oldFiles);
  const files = { settings: JSON.stringify(seen.settings), rows: all, imports };
  await savePart(db, name, "files", files);
  if (history !== oldHistory) await savePart(db, name, "history", history);
  await tidySegments(db);
  await sweep(sqlite, Date.now());
  return { files, history, parsed, workers };
}

async function savePart<Part extends keyof StoredView>(
  db: Db,
  name: string,
  part: Part,
  value: StoredView[Part],
): Promise<void> {
  await db
    .replaceInto("views")
    .values({ name, part, data: seal(JSON.stringify(value)) })
    .execute();
}
