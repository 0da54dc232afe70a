import { type Graph, withGraph } from "@surefoot/indexer";
import type { Case, RunSettings } from "../plan.js";

/** Calls `use` with the graphs of the base and the candidate. What is indexed is the base's config's to say. */
export function withGraphs<T>(
  on: Case,
  { signal }: RunSettings,
  use: (base: Graph, candidate: Graph) => T,
): Promise<T> {
  const { workspace, store, config } = on;
  const of = (name: "base" | "candidate") => ({ tree: { name, files: store.tree(on[name].id) }, config, signal });
  return withGraph(
    workspace,
    (base) => withGraph(workspace, (candidate) => use(base, candidate), of("candidate")),
    of("base"),
  );
}
