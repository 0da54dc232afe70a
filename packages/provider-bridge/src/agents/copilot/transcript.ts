import { basename, dirname, join } from "node:path";
import { field, textIn } from "../../shared/payload.js";
import { filesUnder } from "../../transcripts/files.js";
import { call, prompt, result, tool } from "../../transcripts/items.js";
import type { Scribe } from "../../transcripts/scribe.js";
import { TOOLS } from "./dialect.js";
import { TOKENS } from "./tokens.js";

export const copilot: Scribe = {
  id: "copilot",
  unrecorded: null,
  files: ({ env, home }) =>
    filesUnder(join(env.COPILOT_HOME || join(home, ".copilot"), "session-state"), /\/events\.jsonl$/i),
  open: (path) => ({ conversation: basename(dirname(path)) }),
  marks: () => ['outputTokens"', '"session.start"'],
  read(line, memory) {
    const data = field(line, "data");
    const used = (usage: unknown) =>
      call(`${textIn(line, "id")} ${textIn(usage, "apiCallId")}`, textIn(usage, "model"), usage, TOKENS);
    memory.child = textIn(line, "agentId") ?? null;
    switch (field(line, "type")) {
      case "session.start":
        memory.cwd = textIn(field(data, "context"), "cwd");
        return [];
      case "session.usage_record":
        return used(field(data, "usage"));
      // Its call has no record of its own.
      case "session.compaction_complete":
        return [...used(field(data, "compactionTokensUsed")), { kind: "compacted" }];
      case "user.message":
        return prompt(textIn(data, "content"));
      case "tool.execution_start":
        return [tool(TOOLS, textIn(data, "toolCallId"), textIn(data, "toolName"), field(data, "arguments"))];
      case "tool.execution_complete": {
        const failed = field(data, "success") !== true || Boolean(field(data, "shellExecution", "exitCode"));
        const text = textIn(field(data, "result"), "content") ?? textIn(field(data, "error"), "message");
        return [result(textIn(data, "toolCallId"), text, failed)];
      }
      default:
        return [];
    }
  },
  shown: (characters) => Math.min(characters, 20_480),
};
