import { qualifiedName } from "../facts/outline.js";
import type { Link, LinkedGraph } from "../graph/edges.js";
import type { EdgeKind, Evidence } from "../graph/graph.js";
import type { Declared } from "../graph/symbols.js";
import { type ChangeKind, type ImpactVerdict, lookUp } from "./table.js";

export interface Consumer {
  readonly path: string;
  readonly line: number;
  /** The declaration that the use is in, or `null` if it is in none. */
  readonly symbol: string | null;
  readonly edge: EdgeKind;
  readonly evidence: Evidence;
  readonly verdict: ImpactVerdict;
  /** What it has to do. `null` if nothing. */
  readonly migration: string | null;
  /** 1 if it uses the changed symbol itself. */
  readonly hop: number;
  /** The symbol that it uses. */
  readonly via: string;
}

/** An edge, and what a change means for it. */
export interface Judged extends Pick<Consumer, "verdict" | "migration"> {
  readonly link: Link;
}

export const MAX_HOPS = 3;
const ORDER: readonly ImpactVerdict[] = ["breaking", "affected", "compatible", "undetermined"];

export function judge(link: Link, change: ChangeKind): Judged {
  const { verdict, migration } = lookUp(change, link.kind);
  if (link.evidence === "resolved") return { link, verdict, migration };
  const doubt = link.evidence === "declared" ? "The link is by text." : "Only the name matches.";
  return { link, verdict: "undetermined", migration: migration && `${doubt} If it holds: ${migration}` };
}

/**
 * The direct consumers, and then those of whatever they are in, for which the change is one of behaviour. Only
 * resolved edges are followed. `truncated` says that there were more than `top`, or more hops.
 */
export function followConsumers(
  graph: LinkedGraph,
  direct: readonly Judged[],
  { hops, top }: { hops: number; top: number },
): { consumers: Consumer[]; truncated: boolean } {
  const consumers: Consumer[] = [];
  const seen = new Set<Declared | null>([null, ...direct.map(({ link }) => link.to)]);
  const listed = new Set<string>();
  const keyOf = ({ path, line, edge, via }: Consumer): string => `${path}:${line} ${edge} ${via}`;
  let level = direct;
  for (let hop = 1; level.length > 0; hop++) {
    const rows = level
      .flatMap((judged) => rowsOf(judged, hop))
      .filter((row) => !listed.has(keyOf(row)) && listed.add(keyOf(row)));
    if (hop > hops || consumers.length >= top) return { consumers: consumers.slice(0, top), truncated: true };
    // Guesses never crowd out what is known.
    const rank = (row: Consumer): number => ORDER.indexOf(row.verdict);
    for (const row of rows.sort((a, b) => rank(a) - rank(b))) consumers.push(row);
    const reached = level.flatMap(({ link: { from }, verdict }) =>
      from && !from.isTest && (verdict === "breaking" || verdict === "affected") && !seen.has(from) && seen.add(from)
        ? from
        : [],
    );
    const onward = reached
      .flatMap((symbol) => graph.edgesTo(symbol))
      .filter(({ evidence, name }) => evidence !== "inferred" && name !== null);
    level = onward
      .filter(({ kind, from, to }) => kind !== "imports" && kind !== "re-exports" && from !== to)
      .map((link) => judge(link, "behaviour"));
  }
  return { consumers: consumers.slice(0, top), truncated: consumers.length > top };
}

function rowsOf({ link, verdict, migration }: Judged, hop: number): Consumer[] {
  const { file, from, kind: edge, evidence, lines, to } = link;
  const symbol = from && qualifiedName(from);
  return lines.map((line) => ({
    path: file.path,
    line,
    symbol,
    edge,
    evidence,
    verdict,
    migration,
    hop,
    via: qualifiedName(to),
  }));
}
