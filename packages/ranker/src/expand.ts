import { redactSecrets } from "@surefoot/common";
import { type Graph, qualifiedName } from "@surefoot/indexer";
import type { Neighbour } from "@surefoot/indexer/internal/impact";
import { checkWholeNumber } from "./options.js";
import { previewOf, type SearchHit, type SearchResult } from "./search.js";

const EXPANDED = 3;
const PER_HOP = 8;

/** Puts after each of the best three hits what it uses and what uses it, up to `hops` away and eight at each. */
export async function expandSearch(graph: Graph, { hits, total }: SearchResult, hops: number): Promise<SearchResult> {
  checkWholeNumber("hops", hops, 1);
  const { neighboursOf } = await import("@surefoot/indexer/internal/impact");
  const all: SearchHit[] = [];
  const keyOf = ({ path, symbol }: SearchHit): string => `${path} ${symbol}`;
  const added = new Set<string>();
  for (const [at, hit] of hits.entries()) {
    if (added.has(keyOf(hit))) continue;
    all.push(hit);
    const file = at < EXPANDED && graph.view.files.find(({ path }) => path === hit.path);
    const start = file && graph.symbolsIn(file).find((symbol) => qualifiedName(symbol) === hit.symbol);
    for (const neighbour of start ? neighboursOf(graph, start, { hops, most: PER_HOP }) : []) {
      const found = await toHit(graph, neighbour);
      if (all.some((other) => keyOf(other) === keyOf(found))) continue;
      all.push(found);
      added.add(keyOf(found));
    }
  }
  return { hits: all, total: total + all.length - hits.length };
}

async function toHit({ view }: Graph, { symbol, edge, hop }: Neighbour): Promise<SearchHit> {
  const { file, start, end, kind, name } = symbol;
  const lines = redactSecrets((await view.texts([file]))[0] ?? "", file.path).split("\n");
  const isUser = edge.from === symbol;
  const line = isUser
    ? lines[(edge.lines[0] ?? start) - 1]
    : lines.slice(start - 1, end).find((text) => text.includes(name));
  return {
    ...{ path: file.path, start, end, symbol: qualifiedName(symbol), kind, preview: previewOf(line) },
    ...{ hop, edge: edge.kind, evidence: edge.evidence, direction: isUser ? "uses" : "used-by" },
    via: qualifiedName(isUser ? edge.to : (edge.from ?? edge.to)),
  };
}

/** How a hit that was added stands to the one that led to it, as a phrase. */
export function relationOf({ direction, edge, evidence, via }: SearchHit): string | undefined {
  return (
    direction && `${direction === "uses" ? edge : "used by"} ${via}${evidence === "resolved" ? "" : ` (${evidence})`}`
  );
}
