import { type Config, commitTree, type Tree, type Workspace, workingTree } from "@surefoot/workspace";
import type { Observed } from "./update/reconcile.js";

export type IndexProgress =
  | { readonly kind: "waiting" }
  | { readonly kind: "rebuilding"; readonly reason: string }
  /** `linking` is the closer reading that the graph needs. */
  | { readonly kind: "indexing" | "linking"; readonly done: number; readonly total: number };

export interface IndexOptions {
  /** Look at this commit and its ancestors instead of the working tree. */
  commit?: string;
  /** Look at these files instead. The last tree of each name is remembered, so that one like it costs little. */
  tree?: { readonly name: string; readonly files: Tree };
  /** Default: the repository's config file. */
  config?: Config;
  /** Threads to parse on. Default: one for each core, up to eight. */
  workers?: number;
  /** Throw `INDEX_COLD`, and do nothing, if the index has never seen more than this many of the paths. */
  maxUnseen?: number;
  onProgress?: (progress: IndexProgress) => void;
  signal?: AbortSignal;
}

/** The tree that the options name, as it is now. */
export async function observe(workspace: Workspace, config: Config, options: IndexOptions): Promise<Observed> {
  const { commit, workers, signal } = options;
  const tree =
    options.tree?.files ?? (commit === undefined ? workingTree(workspace) : await commitTree(workspace, commit));
  const [entries, head] = await Promise.all([tree.list(), tree.head()]);
  const onProgress: Observed["onProgress"] = (done, total, kind = "indexing") =>
    options.onProgress?.({ kind, done, total });
  const name = options.tree ? `tree ${options.tree.name}` : commit === undefined ? workspace.root : "commit";
  return { workspace, tree, name, entries, head, settings: config.index, workers, signal, onProgress };
}
