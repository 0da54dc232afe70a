import dagre from "@dagrejs/dagre";
import { count } from "@surefoot/common/internal";
import type { Consumer, Impact } from "@surefoot/indexer/impact";
import { Waypoints } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Link } from "wouter";
import { toneOf } from "../format.js";
import { Badge, Empty, Facts, Note, Table } from "./kit.js";

const [WIDTH, HEIGHT] = [216, 46];
const MOST_NODES = 24;
const MOST_ROWS = 50;

interface Node {
  readonly path: string;
  readonly symbol: string | null;
  readonly tone: string;
}

const idOf = ({ path, symbol }: Pick<Node, "path" | "symbol">): string => `${path}:${symbol ?? ""}`;
const clipped = (text: string, most: number): string => (text.length > most ? `…${text.slice(1 - most)}` : text);

function layOut({ symbols, consumers }: Impact) {
  const graph = new dagre.graphlib.Graph().setGraph({
    rankdir: "LR",
    nodesep: 10,
    ranksep: 56,
    marginx: 16,
    marginy: 16,
  });
  const nodes = new Map<string, Node>();
  const add = (node: Node): void => {
    if (nodes.has(idOf(node))) return;
    nodes.set(idOf(node), node);
    graph.setNode(idOf(node), { width: WIDTH, height: HEIGHT });
  };
  for (const { path, symbol } of symbols.slice(0, MOST_NODES / 2)) add({ path, symbol, tone: "busy" });
  // An import says little beside a use in the same file.
  const isTelling = ({ symbol, path }: Consumer): boolean =>
    symbol !== null || !consumers.some((other) => other.path === path && other.symbol);
  for (const consumer of consumers.filter(isTelling)) {
    const from = [...nodes.values()].find(({ symbol }) => symbol === consumer.via);
    // One way to each is drawn, so that no line runs behind a box. The table has them all.
    if (!from || nodes.has(idOf(consumer)) || nodes.size >= MOST_NODES) continue;
    add({ ...consumer, tone: toneOf(consumer.verdict) });
    graph.setEdge(idOf(from), idOf(consumer), { isGuess: consumer.evidence !== "resolved" });
  }
  dagre.layout(graph);
  const edges = graph.edges().map((edge) => {
    const [from, to] = [graph.node(edge.v), graph.node(edge.w)];
    const [start, end] = [from.x + WIDTH / 2, to.x - WIDTH / 2];
    const path = `M${start},${from.y} C${start + 32},${from.y} ${end - 32},${to.y} ${end},${to.y}`;
    return { id: `${edge.v} ${edge.w}`, path, isGuess: graph.edge(edge).isGuess };
  });
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    edges,
    nodes: [...nodes].map(([id, node]) => ({
      id,
      ...node,
      x: graph.node(id).x - WIDTH / 2,
      y: graph.node(id).y - HEIGHT / 2,
    })),
  };
}

/** `linkTo` gives the address of another symbol's impact. */
export function ImpactView({ impact, linkTo }: { impact: Impact; linkTo(symbol: string): string }): ReactNode {
  const { symbols, consumers, tests, truncated } = impact;
  const { width, height, edges, nodes } = useMemo(() => layOut(impact), [impact]);
  if (symbols.length === 0) return <Empty icon={Waypoints} title="No declaration has changed" />;
  const rows = consumers
    .slice(0, MOST_ROWS)
    .map(({ verdict, path, line, symbol, edge, via, evidence }) => [
      <Badge key="verdict">{verdict}</Badge>,
      <code key="place">{`${path}:${line}`}</code>,
      `${symbol ?? "The file"} ${edge} ${via}`,
      evidence,
    ]);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it */}
      <section className="scroll graph" tabIndex={0} aria-label="The graph of consumers">
        <svg viewBox={`0 0 ${width} ${height}`} style={{ maxWidth: width, minWidth: 0.75 * width }}>
          <title>What uses it, from left to right. A dashed line is a guess.</title>
          {edges.map(({ id, path, isGuess }) => (
            <path key={id} d={path} className={isGuess ? "edge guess" : "edge"} />
          ))}
          {nodes.map(({ id, x, y, path, symbol, tone }) => {
            const box = (
              <g key={id} transform={`translate(${x} ${y})`} className={`node ${tone}`}>
                <title>{id}</title>
                <rect width={WIDTH} height={HEIGHT} rx={8} />
                <text x={12} y={20}>
                  {clipped(symbol ?? path.split("/").at(-1) ?? "", 26)}
                </text>
                <text x={12} y={36} className="place">
                  {clipped(path, 32)}
                </text>
              </g>
            );
            return symbol ? (
              <Link key={id} href={linkTo(id)}>
                {box}
              </Link>
            ) : (
              box
            );
          })}
        </svg>
      </section>
      {rows.length > 0 ? (
        <Table label="Consumers" head={["Verdict", "Where", "Use", "Evidence"]} rows={rows} />
      ) : (
        <Note>Nothing else in the repository is seen to use it.</Note>
      )}
      {(truncated || consumers.length > MOST_ROWS) && (
        <Note>{`These are the nearest of ${truncated ? "over " : ""}${count(consumers.length, "use")}. \`surefoot impact\` lists more.`}</Note>
      )}
      <div className="card-body">
        <Facts
          facts={{
            "Tests that reach it":
              tests.length > 0 ? (
                <ul>
                  {tests.map((test) => (
                    <li key={test}>
                      <code>{test}</code>
                    </li>
                  ))}
                </ul>
              ) : (
                "None is seen to."
              ),
          }}
        />
      </div>
    </>
  );
}
