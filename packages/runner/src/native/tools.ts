import type { ToolCall } from "@surefoot/common";
import type { Watch } from "@surefoot/hooks/run";
import { search } from "@surefoot/ranker";
import * as z from "zod";
import { briefFor } from "../briefing.js";
import type { Assignment, Post } from "../employ.js";
import type { Worker } from "../workers.js";
import { runCommand } from "./command.js";
import { Files } from "./files.js";

export interface Tool {
  readonly description: string;
  readonly inputSchema: z.ZodType;
  /** Throws a `ZodError` for arguments that do not fit. What `run` throws is told to the model. */
  prepare(input: unknown): { readonly call: ToolCall; run(signal: AbortSignal): Promise<string> | string };
}

function tool<Input>(
  description: string,
  inputSchema: z.ZodType<Input>,
  run: (input: Input, signal: AbortSignal) => Promise<string> | string,
  callOf: (input: Input) => ToolCall = () => ({ kind: "other", mayWrite: false }),
): Tool {
  const prepare: Tool["prepare"] = (given) => {
    const input = inputSchema.parse(given);
    return { call: callOf(input), run: (signal) => run(input, signal) };
  };
  return { description, inputSchema, prepare };
}

const text = z.string().min(1);
const line = z.coerce.number().int().min(1).nullish();

export function toolsFor(
  post: Post,
  worker: Worker,
  { access, verify }: Assignment,
  watch: Watch,
): Record<string, Tool> {
  const files = new Files(post);
  const looking = {
    brief: tool(
      "Rank the files that a task or bug needs, and quote their key code.",
      z.object({ text }),
      async ({ text }) => (await briefFor(post, worker, text)) || "Nothing matches.",
    ),
    search: tool(
      "Find definitions and code by words or names, best first.",
      z.object({ query: text }),
      async ({ query }) => {
        const { hits } = await post.index((view) => search(view, query, { top: 15 }));
        return (
          hits
            .map(({ path, start, end, symbol, preview }) => `${path}:${start}-${end} ${symbol ?? ""} ${preview}`)
            .join("\n") || "Nothing matches."
        );
      },
      ({ query }) => ({ kind: "search", pattern: query, shows: "lines" }),
    ),
    read: tool(
      "Read a file's lines, or list a folder.",
      z.object({ path: text, start: line, end: line }),
      ({ path, start, end }) => files.read(path, start ?? undefined, end ?? undefined),
      ({ path, start }) => ({ kind: "read", path, start: start ?? undefined }),
    ),
  };
  if (access === "read" || !verify) return looking;
  return {
    ...looking,
    edit: tool(
      "Replace the text `old`, which must be in the file exactly once, with `new`. Without `old`, write the whole file.",
      z.strictObject({ path: text, old: z.string().nullish(), new: z.string() }),
      (input) => files.edit(input.path, input.old ?? undefined, input.new),
      ({ path, old, new: added }) => ({
        kind: "write",
        edits: [{ path, how: old ? "patch" : "replace", removed: old ?? undefined, added }],
      }),
    ),
    run: tool(
      "Run a shell command in the repository's root. There is no network, and no git.",
      z.object({ command: text }),
      async ({ command }, signal) => {
        const objection = await watch.objection({ kind: "shell", command });
        if (objection) throw new Error(objection);
        files.checkCommand(command);
        return runCommand(post, files, command, signal);
      },
      ({ command }) => ({ kind: "shell", command }),
    ),
    verify: tool("Run the repository's checks on your change.", z.object({}), (_, signal) => verify(signal)),
  };
}
