import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Driver } from "../../drivers/driver.js";
import { tokensIn } from "../../drivers/tokens.js";
import { troubleIn } from "../../drivers/trouble.js";
import { jobHookCommand, SECONDS } from "../../shared/launcher.js";
import { field, textIn } from "../../shared/payload.js";
import { callOf } from "../../shared/tools.js";
import { TOOLS } from "./dialect.js";
import { EVENTS, ownFolder } from "./index.js";
import { TOKENS } from "./tokens.js";

/** Paths outside the folder, URLs and MCP tools would need approval, and so are denied. */
const ACCESS = {
  write: ["--allow-tool=shell", "--allow-tool=write"],
  read: ["--deny-tool=shell", "--deny-tool=write"],
};

function plugin(folder: string, program: string): Record<string, string> {
  const hooks = EVENTS.filter(([kind]) => kind !== "stop").map(([kind, name]) => [
    name,
    [{ type: "command", bash: jobHookCommand(program, "copilot", name), timeoutSec: SECONDS[kind] }],
  ]);
  return {
    [join(folder, "plugin.json")]: JSON.stringify({ name: "surefoot-run", hooks: "hooks.json" }),
    [join(folder, "hooks.json")]: JSON.stringify({ version: 1, hooks: Object.fromEntries(hooks) }),
  };
}

export const driver: Driver = {
  id: "copilot",
  title: "Copilot CLI",
  vendor: null,
  can: { steer: false, hooks: true, usage: true },
  login: "Run `copilot login`.",
  launch({ id, access, model, hook, scratch }, places) {
    const transcript = join(ownFolder(places), "session-state", id, "events.jsonl");
    const folder = join(scratch, "plugin");
    const options = [model ? `--model=${model}` : [], hook ? ["--plugin-dir", folder] : [], ACCESS[access]];
    return {
      argv: ["copilot", "--output-format", "json", "--no-ask-user", "--session-id", id, ...options.flat()],
      files: hook ? plugin(folder, hook) : {},
      follows: {
        find: () => (existsSync(transcript) ? transcript : undefined),
        pick: (line) => (field(line, "type") === "session.usage_record" ? Object(line) : undefined),
      },
    };
  },
  converse({ id: conversation, prompt }, link) {
    link.send(prompt);
    link.endInput();
    let trouble = "";
    return {
      receive(message) {
        const [type, data] = [textIn(message, "type"), field(message, "data")];
        const [id = "", name = "", text] = [
          textIn(data, "toolCallId"),
          textIn(data, "toolName"),
          textIn(data, "content"),
        ];
        if (type === "session.tools_updated")
          link.emit({ kind: "started", conversation, model: textIn(data, "model") ?? null });
        else if (type === "assistant.message" && text) link.emit({ kind: "text", text });
        else if (type === "tool.execution_start")
          link.emit({ kind: "tool", id, name, call: callOf(TOOLS, name, field(data, "arguments")) });
        else if (type === "tool.execution_complete") {
          const output = textIn(field(data, "result"), "content") ?? textIn(field(data, "error"), "message") ?? "";
          link.emit({ kind: "tool-end", id, failed: field(data, "success") !== true, output });
        } else if (type === "session.usage_record") {
          const usage = field(data, "usage");
          link.emit({
            kind: "usage",
            model: textIn(usage, "model") ?? null,
            calls: 1,
            tokens: tokensIn(usage, TOKENS),
            dollars: null,
          });
        } else if (type === "session.error")
          trouble = `${field(data, "statusCode") ?? ""} ${textIn(data, "message") ?? ""}`;
        else if (type === "result")
          link.finish(field(message, "exitCode") === 0 ? "finished" : troubleIn(trouble), trouble);
      },
    };
  },
};
