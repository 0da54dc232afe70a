import { relative, resolve } from "node:path";
import { outlineLines } from "@surefoot/hooks";
import { briefWithNotes, notesOf } from "@surefoot/hooks/brief";
import { findFile, type IndexView, withIndex } from "@surefoot/indexer";
import { checkText, search } from "@surefoot/ranker";
import * as z from "zod/mini";
import { type Call, type Tool, tool } from "./tool.js";

const MAX_BUDGET = 6000;
const MAX_HITS = 50;
const MAX_DEFINITIONS = 200;

function usingIndex({ workspace, signal, progress }: Call, use: (view: IndexView) => Promise<string>): Promise<string> {
  return withIndex(workspace, use, { signal, onProgress: () => progress("Indexing") });
}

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
      const notes = { root: call.workspace.root, notes: await notesOf(call.workspace) };
      return usingIndex(call, async (view) => {
        const within = Math.max(200, Math.min(MAX_BUDGET, Math.floor(budget ?? view.config.brief.budget)));
        return (await briefWithNotes(view, text, { budget: within }, notes)).text;
      });
    },
  }),
  tool({
    name: "search",
    description: "Find definitions and code by words or names, best first.",
    isReadOnly: true,
    input: { query: z.string(), top: z.optional(z.number()) },
    run({ query, top = 10 }, call) {
      checkText(query);
      return usingIndex(call, async (view) => {
        const { hits, total } = await search(view, query, { top: Math.max(1, Math.min(MAX_HITS, Math.floor(top))) });
        const lines = hits.map(({ path, start, end, symbol, preview }) =>
          [`${path}:${start}-${end}`, symbol, preview].filter(Boolean).join("  "),
        );
        const more =
          total > hits.length
            ? [`${total - hits.length} weaker matches are left out. Raise top, up to ${MAX_HITS}.`]
            : [];
        return [...lines, ...more].join("\n") || "Nothing matches. Words match whole: try others.";
      });
    },
  }),
  tool({
    name: "outline",
    description: "List a file's definitions with their lines.",
    isReadOnly: true,
    input: { file: z.string() },
    run: ({ file }, call) =>
      usingIndex(call, async (view) => {
        const { root } = call.workspace;
        const { definitions } = await view.outline(findFile(view, relative(root, resolve(root, file))));
        return outlineLines(definitions, MAX_DEFINITIONS).join("\n") || "No definitions were found in it.";
      }),
  }),
];
