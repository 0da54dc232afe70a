import { join } from "node:path";
import type { Driver, Link, Tokens } from "../../drivers/driver.js";
import { dollarsIn, minus, NO_TOKENS, plus, type TokenNames, tokensIn, totalOf } from "../../drivers/tokens.js";
import { troubleIn } from "../../drivers/trouble.js";
import { field, listIn, textIn, textsIn } from "../../shared/payload.js";
import { jobHooks } from "../../shared/snake-case.js";
import { callOf } from "../../shared/tools.js";
import { TOOLS } from "./dialect.js";
import { EVENTS } from "./index.js";
import { TOKENS } from "./tokens.js";

const TOTALS: TokenNames = {
  input: "inputTokens",
  output: "outputTokens",
  cacheRead: "cacheReadInputTokens",
  cacheWrite: "cacheCreationInputTokens",
};
const STREAMS = [
  "--input-format",
  "stream-json",
  "--output-format",
  "stream-json",
  "--verbose",
  "--include-partial-messages",
];
/** With nobody to ask, whatever these do not allow is denied. Edits are allowed only inside the folder. */
const ACCESS = {
  write: ["--permission-mode", "acceptEdits", "--allowedTools", "Bash"],
  read: ["--permission-mode", "dontAsk", "--strict-mcp-config", "--tools", "Read,Grep,Glob"],
};

export const driver: Driver = {
  id: "claude-code",
  title: "Claude Code",
  vendor: "anthropic",
  can: { steer: true, hooks: true, usage: true, capDollars: true },
  login: "Run `claude auth login`.",
  launch({ access, model, hook, scratch, maxDollars }) {
    const options = [model ? `--model=${model}` : [], maxDollars ? `--max-budget-usd=${maxDollars}` : []];
    const settings = join(scratch, "settings.json");
    return {
      argv: ["claude", "-p", ...STREAMS, ...options.flat(), "--settings", settings, ...ACCESS[access]],
      files: { [settings]: JSON.stringify(hook ? { hooks: jobHooks(hook, "claude-code", EVENTS) } : {}) },
    };
  },
  converse({ prompt }, link) {
    const say = (text: string): void => link.send({ type: "user", message: { role: "user", content: text } });
    const count = counter(link);
    say(prompt);
    return {
      receive(message) {
        const type = [textIn(message, "type"), textIn(message, "subtype") ?? []].flat().join(" ");
        if (type === "system init")
          link.emit({
            kind: "started",
            conversation: textIn(message, "session_id") ?? null,
            model: textIn(message, "model") ?? null,
          });
        else if (type === "system api_retry")
          link.emit({ kind: "warning", message: `It is retrying after ${textIn(message, "error") ?? "an error"}.` });
        else if (type === "assistant" || type === "user")
          for (const block of listIn(message, "message", "content")) report(block, type, link);
        count(message);
        if (!type.startsWith("result")) return;
        const said = textIn(message, "result") ?? listIn(message, "errors").join("\n");
        const dollars = dollarsIn(field(message, "total_cost_usd"));
        if (dollars) link.emit({ kind: "cost", dollars });
        if (type === "result error_max_budget_usd") link.finish("over-budget", said);
        else if (field(message, "is_error"))
          link.finish(troubleIn(`${field(message, "api_error_status") ?? ""} ${said}`), said);
        // A hook of the user's has blocked the prompt.
        else if (field(message, "num_turns") === 0) link.finish("refused", said);
        else link.finish("finished");
      },
      steer: say,
      interrupt: () => link.send({ type: "control_request", request_id: "cancel", request: { subtype: "interrupt" } }),
    };
  },
};

function report(block: unknown, role: string, link: Link): void {
  const [type, id = "", name = ""] = [textIn(block, "type"), textIn(block, "id", "tool_use_id"), textIn(block, "name")];
  if (type === "text" && role === "assistant") link.emit({ kind: "text", text: textIn(block, "text") ?? "" });
  if (type === "tool_use") link.emit({ kind: "tool", id, name, call: callOf(TOOLS, name, field(block, "input")) });
  if (type === "tool_result")
    link.emit({
      kind: "tool-end",
      id,
      failed: field(block, "is_error") === true,
      output: textsIn(field(block, "content")),
    });
}

/**
 * An `assistant` event has the output count from the start of its response, so the final one is taken from the raw
 * stream. Subagents have no such stream, and compaction has no event: the result's totals make up for both.
 */
function counter(link: Link): (message: unknown) => void {
  const [byModel, seen] = [new Map<string, Tokens>(), new Set<unknown>()];
  let response: unknown;
  const add = (model: string, calls: number, tokens: Tokens): void => {
    // The totals name a model with the size of its window.
    const name = model.replace(/\[\w+\]$/, "");
    const more = calls > 0 ? tokens : minus(tokens, byModel.get(name) ?? NO_TOKENS);
    byModel.set(name, plus(byModel.get(name) ?? NO_TOKENS, more));
    if (totalOf(more) > 0) link.emit({ kind: "usage", model: name, calls, tokens: more, dollars: null });
  };
  return (message) => {
    const [event, own] = [field(message, "event"), field(message, "message")];
    const isChild = Boolean(field(message, "parent_tool_use_id"));
    if (textIn(event, "type") === "message_start" && !isChild) response = field(event, "message");
    if (textIn(event, "type") === "message_delta" && !isChild) {
      const final = Object.entries(Object(field(event, "usage"))).filter(([, value]) => value !== null);
      add(
        textIn(response, "model") ?? "",
        1,
        tokensIn({ ...Object(field(response, "usage")), ...Object.fromEntries(final) }, TOKENS),
      );
    }
    if (isChild && textIn(message, "type") === "assistant" && !seen.has(field(own, "id"))) {
      seen.add(field(own, "id"));
      add(textIn(own, "model") ?? "", 1, tokensIn(field(own, "usage"), TOKENS));
    }
    for (const [model, usage] of Object.entries(Object(field(message, "modelUsage"))))
      add(model, 0, tokensIn(usage, TOTALS));
  };
}
