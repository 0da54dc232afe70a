import type { TreeEntry, Workspace } from "@surefoot/workspace";
import { historyVersion } from "@surefoot/workspace/internal";
import { loadPart } from "../store/reads.js";
import type { Sqlite } from "../store/sqlite.js";
import type { FileRow, StoredFiles, StoredHistory, StoredView } from "../store/views.js";
import type { FileWork } from "./files.js";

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

/** This only reads, so it takes no lock. */
export function loadView(sqlite: Sqlite, name: string): Reconciled | undefined {
  const [files, history] = [loadPart(sqlite, name, "files"), loadPart(sqlite, name, "history")];
  return files && history && { files, history, parsed: 0, workers: 0 };
}

/** Whether a stored view needs no change. */
export function isCurrent({ files, history }: StoredView, seen: Observed): boolean {
  if (files.rows.length !== seen.entries.length || files.settings !== JSON.stringify(seen.settings)) return false;
  if (!seen.entries.every((entry, at) => describes(files.rows[at], entry))) return false;
  return isHistoryCurrent(seen.workspace, seen.head, history);
}

export function isHistoryCurrent(
  workspace: Workspace,
  head: string | null,
  stored?: StoredHistory,
): stored is StoredHistory {
  return stored?.head === head && stored.version === historyVersion(workspace);
}

/** The entries whose stored rows cannot be trusted. */
export function staleEntries({ entries, settings }: Observed, stored: StoredFiles | undefined): TreeEntry[] {
  const rows = stored?.settings === JSON.stringify(settings) ? stored.rows : [];
  const byPath = new Map(rows.map((row) => [row.path, row]));
  return entries.filter((entry) => !describes(byPath.get(entry.path), entry));
}

function describes(row: FileRow | undefined, { path, kind, stamp }: TreeEntry): boolean {
  if (row?.path !== path) return false;
  if (kind !== "file") return row.skip === kind || row.skip === "excluded";
  return stamp !== null && row.stamp === stamp;
}
