import { SurefootError } from "@surefoot/common";
import type { Workspace } from "./workspace.js";

export interface TreeEntry {
  /** Relative to the root, with `/`. */
  readonly path: string;
  /** A `repository` is one nested in this, or a submodule that is not checked out. */
  readonly kind: "file" | "symlink" | "repository" | "unreadable";
  readonly size: number;
  /** Equal stamps mean equal content. `null` when the file changed too recently for its times to vouch for it. */
  readonly stamp: string | null;
  /** The blob id, where it is known without reading the file. */
  readonly blob?: string;
}

/** A set of files: the working tree, or a commit's. */
export interface Tree {
  /** The commit whose ancestors are this tree's history, or `null` if there is none. */
  head(): Promise<string | null>;
  /** The files, sorted by path. Throws `TOO_MANY_FILES` past the limit. */
  list(): Promise<TreeEntry[]>;
  /** Each entry with its bytes, in order. The bytes are `null` if the file has gone or cannot be read. */
  read(entries: readonly TreeEntry[]): AsyncIterable<[TreeEntry, Uint8Array | null]>;
}

const MAX_FILES = 200_000;

export function checkFileCount(count: number, root: string): void {
  if (count <= MAX_FILES) return;
  throw new SurefootError("TOO_MANY_FILES", `${root} holds more than ${MAX_FILES.toLocaleString("en")} files.`, {
    hint: "Add build output and dependencies to .gitignore, or use a sparse checkout.",
  });
}

/** The id that git gives a blob of exactly these bytes, with no line-ending conversion or filter. */
export function blobId(workspace: Workspace, bytes: Uint8Array): string {
  // Loaded on first use: a query on an unchanged tree may hash nothing.
  const { createHash } = process.getBuiltinModule("node:crypto");
  const hash = createHash(workspace.git?.objectFormat ?? "sha1");
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : 1;
}
