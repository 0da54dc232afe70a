import type { SkipReason } from "../facts/screen.js";
import type { Role } from "../roles.js";

/** One path of a tree. `blob` is the row of its facts, or 0 if it was never read. */
export interface FileRow {
  readonly path: string;
  /** The different words of the path, less its extension, with spaces between. */
  readonly pathWords: string;
  readonly role: Role;
  readonly stamp: string | null;
  readonly oid: string;
  readonly blob: number;
  readonly skip: SkipReason | null;
  readonly words: number;
  readonly chunks: number;
  readonly definitions: number;
}

export interface StoredFiles {
  /** The settings under which the rows were made. */
  readonly settings: string;
  readonly rows: readonly FileRow[];
  /** For each row, the places of the rows that it imports, and -1 if an import of it leads nowhere. */
  readonly imports: readonly (readonly number[])[];
}

export interface CommitRow {
  readonly id: string;
  /** The term ids of its message. */
  readonly terms: readonly number[];
  readonly paths: readonly string[];
  readonly moves: readonly (readonly [from: string, to: string])[];
}

export interface StoredHistory {
  readonly head: string | null;
  readonly version: number;
  /** Newest first. */
  readonly commits: readonly CommitRow[];
}

/** What the index knows of one worktree. Every query reads all of it, so each part is a single value. */
export interface StoredView {
  readonly files: StoredFiles;
  readonly history: StoredHistory;
}
