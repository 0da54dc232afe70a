import { relative, resolve } from "node:path";
import { SurefootError } from "@surefoot/common";
import { outlineLines } from "@surefoot/hooks";
import { briefWithNotes, notesOf, rerankerOf } from "@surefoot/hooks/brief";
import { CHANGE_KINDS, describeImpact } from "@surefoot/indexer/impact";
import { checkText } from "@surefoot/ranker";
import { relationOf } from "@surefoot/ranker/internal";
import { loadConfig } from "@surefoot/workspace";
import * as z from "zod/mini";
import { type Call, type Tool, tool } from "./tool.js";

const MAX_BUDGET = 6000;
const MAX_HITS = 50;
const MAX_DEFINITIONS = 200;
const MAX_CONSUMERS = 80;

const watch = ({ signal, progress }: Call) => ({ signal, onProgress: () => progress("Indexing") });
const within = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(most, Math.floor(value)));

export const FIND: readonly Tool[] = [
  tool({
    name: "brief",
    description: "Rank the files that a task or bug needs, and quote their key code. Call it before searching.",
    isReadOnly: true,
    input: {
      text: z.string().check(z.describe("The task or issue, in full")),
      budget: z.optional(z.number().check(z.describe("Tokens"))),
    },
    async run({ text, budget }, call) {
      checkText(text);
      const { workspace, finder } = call;
      const { config } = await loadConfig(workspace);
      const around = { root: workspace.root, notes: await notesOf(workspace), config };
      const make = (tokens?: number) =>
        finder().brief(text, { budget: tokens, reranker: rerankerOf(workspace), ...watch(call) });
      return (await briefWithNotes(make, { budget: within(200, budget ?? config.brief.budget, MAX_BUDGET) }, around))
        .text;
    },
  }),
  tool({
    name: "search",
    description: "Find definitions and code by words or names, best first.",
    isReadOnly: true,
    input: {
      query: z.string(),
      top: z.optional(z.number()),
      expand: z.optional(z.number().check(z.describe("Hops of callers and callees"))),
    },
    async run({ query, top = 10, expand = 0 }, call) {
      checkText(query);
      const { hits, total } = await call
        .finder()
        .search(query, { top: within(1, top, MAX_HITS), expand: within(0, expand, 3), ...watch(call) });
      const lines = hits.map((hit) =>
        [`${"  ".repeat(hit.hop ?? 0)}${hit.path}:${hit.start}-${hit.end}`, hit.symbol, relationOf(hit) ?? hit.preview]
          .filter(Boolean)
          .join("  "),
      );
      const more =
        total > hits.length
          ? [`${total - hits.length} weaker matches are left out. Raise top, up to ${MAX_HITS}.`]
          : [];
      return [...lines, ...more].join("\n") || "Nothing matches. Words match whole: try others.";
    },
  }),
  tool({
    name: "impact",
    description: "List what changing a symbol would break, and its tests. With no symbol, for the uncommitted edits.",
    isReadOnly: true,
    input: { symbol: z.optional(z.string()), change: z.optional(z.enum(CHANGE_KINDS)) },
    async run({ symbol, change }, call) {
      if (change && !symbol)
        throw new SurefootError("BAD_USAGE", "change needs a symbol.", { hint: "Give both, or neither." });
      const options = { top: MAX_CONSUMERS, ...watch(call) };
      const impact = await (symbol
        ? call.finder().impact([symbol], { ...options, change })
        : call.finder().impactSince("HEAD", options));
      return describeImpact(impact, "Ask about one of them, or run `surefoot impact --top <n>` in a shell.");
    },
  }),
  tool({
    name: "outline",
    description: "List a file's definitions with their lines.",
    isReadOnly: true,
    input: { file: z.string() },
    async run({ file }, call) {
      const { root } = call.workspace;
      const { definitions } = await call.finder().outline(relative(root, resolve(root, file)), watch(call));
      return outlineLines(definitions, MAX_DEFINITIONS).join("\n") || "No definitions were found in it.";
    },
  }),
];
