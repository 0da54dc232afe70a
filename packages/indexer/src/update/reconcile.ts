import type { TreeEntry } from "@surefoot/workspace";
import type { Db } from "../store/database.js";
import { tidySegments } from "../store/segments.js";
import { sweep } from "../store/sweep.js";
import { type FileRow, loadPart, type StoredFiles, type StoredView, savePart } from "../store/views.js";
import { isHistoryCurrent, readHistory } from "./commits.js";
import { type FileWork, indexFiles } from "./files.js";

/** A tree as it was just seen, and the name of its view. */
export interface Observed extends Omit<FileWork, "db"> {
  readonly name: string;
  readonly entries: readonly TreeEntry[];
  readonly head: string | null;
}

export interface Reconciled extends StoredView {
  readonly parsed: number;
  readonly workers: number;
}

/** The stored view, if it needs no change. This only reads, so it takes no lock. */
export async function currentView(db: Db, seen: Observed): Promise<Reconciled | undefined> {
  const files = await loadPart(db, seen.name, "files");
  if (files?.rows.length !== seen.entries.length || staleEntries(seen, files).length > 0) return undefined;
  const history = await loadPart(db, seen.name, "history");
  return isHistoryCurrent(seen.workspace, seen.head, history) ? { files, history, parsed: 0, workers: 0 } : undefined;
}

/** Brings the stored view into line with the tree. The caller holds the writers' lock. */
export async function updateView(db: Db, seen: Observed): Promise<Reconciled> {
  const { name, workspace, head, entries } = seen;
  const oldFiles = await loadPart(db, name, "files");
  const oldHistory = await loadPart(db, name, "history");
  const reading = isHistoryCurrent(workspace, head, oldHistory) ? oldHistory : readHistory(workspace, head, oldHistory);
  // Git reads the history while the files are parsed. Its failure is thrown where it is awaited.
  Promise.resolve(reading).catch(() => {});
  const { rows, parsed, workers } = await indexFiles({ ...seen, db }, staleEntries(seen, oldFiles));
  const history = await reading;

  const byPath = new Map([...(oldFiles?.rows ?? []), ...rows].map((row) => [row.path, row]));
  const files = {
    settings: JSON.stringify(seen.settings),
    rows: entries.flatMap(({ path }) => byPath.get(path) ?? []),
  };
  await savePart(db, name, "files", files);
  if (history !== oldHistory) await savePart(db, name, "history", history);
  await tidySegments(db);
  await sweep(db, Date.now());
  return { files, history, parsed, workers };
}

/** The entries whose stored rows cannot be trusted. */
export function staleEntries({ entries, settings }: Observed, stored: StoredFiles | undefined): TreeEntry[] {
  const rows = stored?.settings === JSON.stringify(settings) ? stored.rows : [];
  const byPath = new Map(rows.map((row) => [row.path, row]));
  return entries.filter((entry) => !describes(byPath.get(entry.path), entry));
}

function describes(row: FileRow | undefined, { kind, stamp }: TreeEntry): boolean {
  if (kind !== "file") return row?.skip === kind || row?.skip === "excluded";
  return stamp !== null && row?.stamp === stamp;
}
