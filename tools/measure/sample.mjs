// What the measuring scripts share.
import { withGraph } from "../../packages/indexer/dist/index.js";
import { openWorkspace } from "../../packages/workspace/dist/index.js";

export { impactOf } from "../../packages/indexer/dist/impact.js";

export async function withGraphOf(folder, use) {
  const workspace = await openWorkspace(folder, { data: process.env.SUREFOOT_DATA });
  return withGraph(workspace, (graph) => use(graph, workspace.root));
}

/** The items in an order that depends only on the seed. */
export function shuffled(items, seed) {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state;
  };
  return items
    .map((item) => [next(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
}

export const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})`;
