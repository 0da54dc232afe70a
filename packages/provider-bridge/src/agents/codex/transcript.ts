import { join } from "node:path";
import type { FileEdit, ToolCall } from "@surefoot/common";
import { type TokenNames, tokensIn } from "../../drivers/tokens.js";
import { field, listIn, objectIn, textIn, textsIn } from "../../shared/payload.js";
import { patch, type Tool } from "../../shared/tools.js";
import { filesUnder } from "../../transcripts/files.js";
import { call, prompt, result, tool } from "../../transcripts/items.js";
import type { Item, Memory, Scribe } from "../../transcripts/scribe.js";

const TOKENS: TokenNames = {
  input: "input_tokens",
  output: "output_tokens",
  cacheRead: "cached_input_tokens",
  cacheWrite: "cache_write_input_tokens",
  inputHasCache: true,
};

/** A command is a text, or the argv of a shell that is given one. */
const shell: Tool = (input) => {
  const argv = listIn(input, "command").map(String);
  const command = textIn(input, "cmd", "command") ?? (/^-l?c$/.test(argv[1] ?? "") ? argv[2] : argv.join(" "));
  return command ? { kind: "shell", command, cwd: textIn(input, "workdir") } : undefined;
};

function changesIn(item: unknown): ToolCall {
  const edits = Object.entries(Object(field(item, "changes"))).map(([path, change]): FileEdit => {
    const lines = textIn(change, "unified_diff")?.split("\n");
    const side = (sign: string) => lines?.flatMap((line) => (line.startsWith(sign) ? line.slice(1) : [])).join("\n");
    if (lines) return { path, how: "patch", removed: side("-"), added: side("+") };
    return field(change, "type") === "delete"
      ? { path, how: "remove" }
      : { path, how: "replace", added: textIn(change, "content") };
  });
  return { kind: "write", edits };
}

const TOOLS = {
  exec_command: shell,
  shell,
  shell_command: shell,
  apply_patch: patch,
  CommandExecution: shell,
  FileChange: changesIn,
};

/** These also show the calls that a model makes from a script. */
function completed(item: unknown): Item[] {
  const [id, type] = [textIn(item, "id"), textIn(item, "type") ?? ""];
  if (type === "UserMessage") return prompt(textsIn(field(item, "content")));
  if (!/^(CommandExecution|FileChange|\w+ToolCall)$/.test(type)) return [];
  const name = type === "McpToolCall" ? `mcp__${textIn(item, "server")}__${textIn(item, "tool")}` : type;
  const text = textIn(item, "aggregated_output", "stdout") ?? textsIn(field(item, "result", "content"));
  return [tool(TOOLS, id, name, item), result(id, text, field(item, "status") === "failed")];
}

/** Files from before it kept completed items, and a record for each call. */
function older(payload: unknown, memory: Memory): Item[] {
  const [type, id] = [textIn(payload, "type") ?? "", textIn(payload, "call_id")];
  if (type === "user_message") return prompt(textIn(payload, "message"));
  if (/^(function|custom_tool)_call$/.test(type))
    return [tool(TOOLS, id, textIn(payload, "name"), objectIn(textIn(payload, "arguments") ?? "") ?? payload)];
  if (type.endsWith("_call_output")) {
    const text = textsIn(field(payload, "output"));
    return [result(id, text, /(exited with code|exit.code"?:) ?[1-9]/i.test(text.slice(0, 300) + text.slice(-100)))];
  }
  if (type !== "token_count" || memory.hasRecords) return [];
  // A count is repeated, and copied into a fork, with the same running total.
  const total = JSON.stringify(field(payload, "info", "total_token_usage"));
  const usage = field(payload, "info", "last_token_usage");
  if (total) memory.counted = { id: `${memory.origin} ${total}`, tokens: JSON.stringify(tokensIn(usage, TOKENS)) };
  return call(total && `${memory.origin} ${total}`, memory.model, usage, TOKENS);
}

export const codex: Scribe = {
  id: "codex",
  unrecorded: null,
  files: ({ env, home }) =>
    ["sessions", "archived_sessions"].flatMap((name) =>
      filesUnder(join(env.CODEX_HOME || join(home, ".codex"), name), /\.jsonl$/i),
    ),
  marks: () => ['output_tokens"', '"session_meta"', '"turn_context"'],
  read(line, memory) {
    const payload = field(line, "payload");
    switch (field(line, "type")) {
      case "session_meta": {
        const id = textIn(payload, "id");
        // A fork's own comes first, and those of its ancestors follow.
        memory.origin = textIn(payload, "forked_from_id") ?? id;
        if (memory.conversation) return [];
        memory.conversation = textIn(payload, "session_id", "parent_thread_id", "id");
        memory.child = id === memory.conversation ? null : id;
        memory.cwd = textIn(payload, "cwd");
        memory.hasItems = field(payload, "history_mode") === "paginated";
        return [];
      }
      case "turn_context":
        memory.model = textIn(payload, "model");
        return [];
      case "token_usage_record": {
        // The first may follow its own call's count.
        const isCounted =
          !memory.hasRecords &&
          field(memory.counted, "tokens") === JSON.stringify(tokensIn(field(payload, "usage"), TOKENS));
        memory.hasRecords = true;
        const id = isCounted
          ? textIn(memory.counted, "id")
          : `${textIn(payload, "turn_id")} ${textIn(payload, "response_id") ?? textIn(line, "timestamp")}`;
        return call(id, textIn(payload, "model") ?? memory.model, field(payload, "usage"), TOKENS);
      }
      case "compacted":
        return [{ kind: "compacted" }];
      default:
        return memory.hasItems
          ? completed(field(payload, "type") === "item_completed" && field(payload, "item"))
          : older(payload, memory);
    }
  },
  // At most 12,000 tokens, and fewer for most models.
  shown: (characters) => Math.min(characters, 48_000),
};
