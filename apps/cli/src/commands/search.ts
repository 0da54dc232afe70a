import { checkText, expandSearch, search as find, type SearchHit } from "@surefoot/ranker";
import { relationOf } from "@surefoot/ranker/internal";
import type { Run } from "../command.js";
import { usingGraph, usingIndex } from "../repository.js";
import { inline, paint } from "../terminal.js";

export const search: Run<{ top?: number; expand?: number }> = async (context, args, { top, expand }) => {
  const query = args.join(" ");
  checkText(query);
  const { hits, total } = expand
    ? await usingGraph(context, async (graph) => expandSearch(graph, await find(graph.view, query, { top }), expand))
    : await usingIndex(context, (view) => find(view, query, { top }));
  const lines = hits.map(describe);
  if (total === 0) lines.push("Nothing matches. Words match whole: try others, or fewer of those in the name.");
  if (total > hits.length)
    lines.push(paint("dim", `${total - hits.length} weaker matches are not shown. Raise --top to see them.`));
  return { json: { hits, total }, text: lines.join("\n") };
};

function describe(hit: SearchHit): string {
  const { path, start, end, symbol, preview, hop = 0 } = hit;
  const place = `${"  ".repeat(hop)}${paint("magenta", inline(path))}:${paint("green", `${start}-${end}`)}`;
  return [place, symbol && paint("bold", inline(symbol)), paint("dim", inline(relationOf(hit) ?? preview))]
    .filter(Boolean)
    .join("  ");
}
