import { join } from "node:path";
import { countIn, field, listIn, textIn, textsIn } from "../../shared/payload.js";
import { filesUnder } from "../../transcripts/files.js";
import { call, prompt, result, tool } from "../../transcripts/items.js";
import type { Item, Memory, Scribe } from "../../transcripts/scribe.js";
import { TOOLS } from "./dialect.js";
import { TOKENS } from "./tokens.js";

const callIn = (id: string | undefined, model: string | undefined, usage: unknown): Item[] =>
  call(id, model, usage, TOKENS, countIn(field(usage, "cache_creation"), "ephemeral_1h_input_tokens"));

const blocksOf = (message: unknown, type: string): unknown[] =>
  listIn(message, "content").filter((block) => field(block, "type") === type);

function itemsOf(line: object, memory: Memory, callsOnly: boolean): Item[] {
  const message = field(line, "message");
  switch (field(line, "type")) {
    case "assistant": {
      const calls = callIn(
        textIn(message, "id") ?? textIn(line, "uuid"),
        textIn(message, "model"),
        field(message, "usage"),
      );
      [memory.id, memory.usage] = [textIn(message, "id"), JSON.stringify(field(message, "usage"))];
      if (callsOnly) return calls;
      return [
        ...calls,
        ...blocksOf(message, "tool_use").map((use) =>
          tool(TOOLS, textIn(use, "id"), textIn(use, "name"), field(use, "input")),
        ),
      ];
    }
    case "user": {
      const results = blocksOf(message, "tool_result").map((block) =>
        result(textIn(block, "tool_use_id"), textsIn(field(block, "content")), field(block, "is_error") === true),
      );
      const isOwn = field(line, "isMeta") || field(line, "isCompactSummary");
      return results.length > 0 || isOwn ? results : prompt(textsIn(field(message, "content")));
    }
    case "system":
      return field(line, "subtype") === "compact_boundary" ? [{ kind: "compacted" }] : [];
    // A compaction's call has no assistant line. One attachment says what was sent, and the next what came.
    case "attachment":
      memory.model = textIn(field(line, "attachment", "sent"), "model") ?? memory.model;
      return callIn(textIn(line, "uuid"), memory.model, field(line, "attachment", "came", "usage"));
    default:
      return [];
  }
}

export const claudeCode: Scribe = {
  id: "claude-code",
  unrecorded: null,
  files: ({ env, home }) =>
    filesUnder(join(env.CLAUDE_CONFIG_DIR || join(home, ".claude"), "projects"), /\.jsonl(\.record)?$/i),
  marks: (path) => [path.endsWith(".record") ? '"attachment"' : 'output_tokens"'],
  // It writes a line for each block of an answer.
  repeats: (line, { id, usage }) =>
    line.includes(`"id":"${id}"`, 0, "latin1") && line.includes(`"usage":${usage}`, 0, "latin1"),
  read(line, memory, callsOnly) {
    memory.conversation = textIn(line, "sessionId") ?? memory.conversation;
    memory.child = textIn(line, "agentId") ?? (field(line, "isSidechain") ? "side" : null);
    memory.cwd ??= textIn(line, "cwd");
    return itemsOf(line, memory, callsOnly);
  },
  // Longer output is filed away, and the model gets a preview. A failure's is cut sooner.
  shown: (characters, mayHaveFailed) =>
    characters < 30_000 ? Math.min(characters, mayHaveFailed ? 10_000 : Infinity) : 2300,
};
