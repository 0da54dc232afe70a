// What a finder can be asked, as functions of an open index.
import { findFile, type IndexOptions, type OpenIndex } from "@surefoot/indexer";
import { type ChangeKind, type ImpactOptions, impactOf, impactSince } from "@surefoot/indexer/impact";
import type { Workspace } from "@surefoot/workspace";
import { type BriefOptions, createBrief } from "../brief/brief.js";
import { expandSearch } from "../expand.js";
import type { RerankerModule } from "../rerank.js";
import { search } from "../search.js";

export function queriesOf(workspace: Workspace, index: OpenIndex, how: IndexOptions) {
  return {
    brief: (text: string, options: BriefOptions & { reranker?: RerankerModule }) =>
      index.withView((view) => createBrief(view, text, options), how),
    search: (query: string, { top, expand }: { top?: number; expand?: number }) =>
      expand
        ? index.withGraph(async (graph) => expandSearch(graph, await search(graph.view, query, { top }), expand), how)
        : index.withView((view) => search(view, query, { top }), how),
    outline: (path: string, _options: object) => index.withView((view) => view.outline(findFile(view, path)), how),
    impact: (names: readonly string[], options: ImpactOptions & { change?: ChangeKind }) =>
      index.withGraph((graph) => impactOf(graph, names, options), how),
    impactSince: (base: string, options: ImpactOptions) =>
      index.withGraph((graph) => impactSince(workspace, graph, { ...options, ...how, base }), how),
  };
}

export type Queries = ReturnType<typeof queriesOf>;
