import { join } from "node:path";
import { countIn, field, listIn, textIn, textsIn } from "../../shared/payload.js";
import { filesUnder } from "../../transcripts/files.js";
import { call, prompt, result, tool } from "../../transcripts/items.js";
import type { Scribe } from "../../transcripts/scribe.js";
import { ownFolder, TOOLS } from "./index.js";
import { TOKENS } from "./tokens.js";

export const pi: Scribe = {
  id: "pi",
  unrecorded: null,
  files: (places) =>
    filesUnder(places.env.PI_CODING_AGENT_SESSION_DIR || join(ownFolder(places), "sessions"), /\.jsonl$/i),
  marks: () => ['"usage"', '"session"'],
  read(line, memory) {
    const [type, message] = [field(line, "type"), field(line, "message")];
    if (type === "session") [memory.conversation, memory.cwd] = [textIn(line, "id"), textIn(line, "cwd")];
    memory.model = textIn(message, "model") ?? memory.model;
    const usage = field(message ?? line, "usage");
    // An id is short, and a fork keeps both it and the time.
    const id = `${textIn(line, "id")} ${textIn(line, "timestamp")}`;
    const calls = call(id, textIn(line, "model") ?? memory.model, usage, TOKENS, countIn(usage, "cacheWrite1h"));
    if (type === "compaction") return [...calls, { kind: "compacted" }];
    const [role, text] = [field(message, "role"), textsIn(field(message, "content"))];
    if (role === "user") return prompt(text);
    if (role === "toolResult")
      return [...calls, result(textIn(message, "toolCallId"), text, field(message, "isError") === true)];
    const uses = listIn(message, "content").filter((block) => field(block, "type") === "toolCall");
    return [
      ...calls,
      ...uses.map((use) => tool(TOOLS, textIn(use, "id"), textIn(use, "name"), field(use, "arguments"))),
    ];
  },
  shown: (characters) => Math.min(characters, 51_200),
};
