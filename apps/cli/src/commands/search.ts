import { checkText, search as find, type SearchHit } from "@surefoot/ranker";
import type { Run } from "../command.js";
import { usingIndex } from "../repository.js";
import { inline, paint } from "../terminal.js";

export const search: Run<{ top?: number }> = async (context, args, options) => {
  const query = args.join(" ");
  checkText(query);
  const { hits, total } = await usingIndex(context, (view) => find(view, query, options));
  const lines = hits.map(describe);
  if (total === 0) lines.push("Nothing matches. Words match whole: try others, or fewer of those in the name.");
  if (total > hits.length)
    lines.push(paint("dim", `${total - hits.length} weaker matches are not shown. Raise --top to see them.`));
  return { json: { hits, total }, text: lines.join("\n") };
};

function describe({ path, start, end, symbol, preview }: SearchHit): string {
  const place = `${paint("magenta", inline(path))}:${paint("green", `${start}-${end}`)}`;
  return [place, symbol && paint("bold", inline(symbol)), paint("dim", inline(preview))].filter(Boolean).join("  ");
}
