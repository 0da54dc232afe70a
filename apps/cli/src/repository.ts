import { type IndexOptions, type IndexView, withIndex } from "@surefoot/indexer";
import { openWorkspace, type Workspace } from "@surefoot/workspace";
import type { Context } from "./context.js";
import { elapsed } from "./progress.js";
import { count } from "./terminal.js";

export function openRepository({ folder, data }: Context): Promise<Workspace> {
  return openWorkspace(folder, { data });
}

/** Calls `use` with the repository's up-to-date index, showing progress while it catches up. */
export async function usingIndex<T>(
  context: Context,
  use: (view: IndexView, workspace: Workspace) => Promise<T>,
  options: IndexOptions = {},
): Promise<T> {
  const { progress } = context;
  const workspace = await openRepository(context);
  const onProgress: IndexOptions["onProgress"] = (event) => {
    if (event.kind === "indexing") progress.step("Indexing", event.done, event.total);
    else if (event.kind === "waiting") progress.note("Waiting for another process that is indexing this repository.");
    else progress.note(`The index is damaged (${event.reason}), and is being rebuilt.`);
  };
  const ready = (view: IndexView): Promise<T> => {
    progress.detail(`Index ready at ${elapsed()} ms: ${count(view.files.length, "file")}, ${view.parsed} parsed.`);
    return use(view, workspace);
  };
  return withIndex(workspace, ready, { ...options, onProgress });
}
