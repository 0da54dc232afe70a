import { existsSync } from "node:fs";
import { count } from "@surefoot/common/internal";
import { type Graph, type IndexOptions, type IndexView, withGraph, withIndex } from "@surefoot/indexer";
import { defaultDataFolder, openWorkspace, type Workspace } from "@surefoot/workspace";
import type { Context } from "./context.js";
import { elapsed } from "./progress.js";
import { inline } from "./terminal.js";

export function openRepository({ folder, data }: Context): Promise<Workspace> {
  return openWorkspace(folder, { data });
}

/** Calls `use` with the repository's up-to-date index, showing progress while it catches up. */
export async function usingIndex<T>(
  context: Context,
  use: (view: IndexView, workspace: Workspace) => Promise<T>,
  options: IndexOptions = {},
): Promise<T> {
  const workspace = await openRepository(context);
  const ready = (view: IndexView): Promise<T> => {
    context.progress.detail(
      `Index ready at ${elapsed()} ms: ${count(view.files.length, "file")}, ${view.parsed} parsed.`,
    );
    return use(view, workspace);
  };
  return withIndex(workspace, ready, { ...options, onProgress: indexProgress(context) });
}

/** The same, with its graph. */
export async function usingGraph<T>(
  context: Context,
  use: (graph: Graph, workspace: Workspace) => Promise<T>,
): Promise<T> {
  const workspace = await openRepository(context);
  const ready = (graph: Graph): Promise<T> => {
    context.progress.detail(`Graph ready at ${elapsed()} ms.`);
    return use(graph, workspace);
  };
  return withGraph(workspace, ready, { onProgress: indexProgress(context) });
}

export function indexProgress({ progress }: Context): IndexOptions["onProgress"] {
  return (event) => {
    if ("done" in event) progress.step(event.kind === "indexing" ? "Indexing" : "Linking", event.done, event.total);
    else if (event.kind === "waiting") progress.note("Waiting for another process that is indexing this repository.");
    else progress.note(`The index is damaged (${event.reason}), and is being rebuilt.`);
  };
}

/** So that a mistyped `--data` is not taken for a repository in which nothing has happened. */
export function noteNoData(context: Context, { dataFolder }: Workspace): void {
  if (existsSync(dataFolder)) return;
  const folder = inline(context.data ?? defaultDataFolder());
  context.progress.note(`${folder} has no data for this repository yet. --data names another folder.`);
}
