import type { Edge, Graph, GraphSymbol } from "../graph/graph.js";

export interface Neighbour {
  readonly symbol: GraphSymbol;
  /** The edge that leads to it, or from it. */
  readonly edge: Edge;
  readonly hop: number;
}

/** What a symbol uses and what uses it, hop by hop, up to `most` at each. Source comes before tests, and proof before guesses. */
export function neighboursOf(
  graph: Graph,
  start: GraphSymbol,
  { hops, most }: { hops: number; most: number },
): Neighbour[] {
  const found: Neighbour[] = [];
  const seen = new Set<GraphSymbol>([start]);
  let level = [start];
  for (let hop = 1; hop <= hops; hop++) {
    const next = level.flatMap((symbol) => {
      const used = graph
        .edgesFrom(symbol.file)
        .filter(({ from }) => from === symbol)
        .map((edge) => ({ symbol: edge.to, edge, hop }));
      const users = graph.edgesTo(symbol).flatMap((edge) => (edge.from ? { symbol: edge.from, edge, hop } : []));
      // In turns, so that neither direction takes all the room.
      return [used, users].flatMap((some) => some.map((one, at) => ({ one, at })));
    });
    const cost = ({ one: { symbol, edge } }: (typeof next)[number]): number =>
      Number(edge.evidence === "inferred") * 4 +
      Number(symbol.file.role !== "source") * 2 +
      Number(/^(field|variable)$/.test(symbol.kind));
    const sorted = next.sort((a, b) => cost(a) - cost(b) || a.at - b.at).map(({ one }) => one);
    const added = sorted.filter(({ symbol }) => !seen.has(symbol) && seen.add(symbol)).slice(0, most);
    found.push(...added);
    level = added.map(({ symbol }) => symbol);
  }
  return found;
}
