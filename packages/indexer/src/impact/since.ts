import { ObjectStore, resolveBase, type Workspace } from "@surefoot/workspace";
import type { Graph } from "../graph/graph.js";
import type { IndexOptions } from "../options.js";
import { withGraph } from "../with-index.js";
import { impactOfDiff } from "./diff.js";
import type { Impact, ImpactOptions } from "./impact.js";

/** The impact of what differs between a revision (`HEAD` by default) and the tree of `graph`. Throws `UNKNOWN_REVISION`. */
export async function impactSince(
  workspace: Workspace,
  graph: Graph,
  options: ImpactOptions & Pick<IndexOptions, "onProgress" | "signal"> & { base?: string } = {},
): Promise<Impact> {
  const { tree } = await resolveBase(workspace, options.base ?? "HEAD");
  const { onProgress, signal } = options;
  const earlier = {
    tree: { name: "base", files: new ObjectStore(workspace).tree(tree) },
    config: graph.view.config,
    onProgress,
    signal,
  };
  return withGraph(workspace, (before) => impactOfDiff(before, graph, options), earlier);
}
