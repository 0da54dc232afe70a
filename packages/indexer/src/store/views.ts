import type { SkipReason } from "../facts/screen.js";
import type { Db } from "./database.js";
import { seal, unseal } from "./seal.js";

/** One path of a tree. `blob` is the row of its facts, or 0 if it was never read. */
export interface FileRow {
  readonly path: string;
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

export async function loadPart<Part extends keyof StoredView>(
  db: Db,
  name: string,
  part: Part,
): Promise<StoredView[Part] | undefined> {
  const query = db.selectFrom("views").select("data").where("name", "=", name);
  const row = await query.where("part", "=", part as keyof StoredView).executeTakeFirst();
  return row && JSON.parse(unseal(row.data).toString());
}

export async function savePart<Part extends keyof StoredView>(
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
