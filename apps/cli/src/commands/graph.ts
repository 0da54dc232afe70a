import { count } from "@surefoot/common/internal";
import { graphStats } from "@surefoot/indexer/internal/impact";
import type { Run } from "../command.js";
import { usingGraph } from "../repository.js";
import { columns, inline } from "../terminal.js";

const MAX_LISTED = 10;

export const stats: Run = async (context) => {
  const json = await usingGraph(context, async (graph) => graphStats(graph));
  const { files, symbols, edges, byEvidence, byKind, unresolved, unread } = json;
  const row = ([kind, counts]: [string, object]): string[] => [kind, ...Object.values(counts).map(String)];
  const some = (lines: readonly string[]): string =>
    [...lines.slice(0, MAX_LISTED), ...(lines.length > MAX_LISTED ? ["--json lists them all."] : [])]
      .map((line) => `\n  ${inline(line)}`)
      .join("");
  const parts = [
    `${count(symbols, "symbol")} in ${count(files, "file")}, and ${count(edges, "edge")}.`,
    columns([["", ...Object.keys(byEvidence)], ...Object.entries({ ...byKind, all: byEvidence }).map(row)]),
    `${count(json.externalImports, "import")} of libraries, and ${unresolved.length} unresolved.${some(unresolved.map(({ path, line, specifier }) => `${path}:${line}  ${specifier}`))}`,
    unread.length > 0 && `${count(unread.length, "file")} could not be parsed.${some(unread)}`,
  ];
  return { json, text: parts.filter(Boolean).join("\n\n") };
};
