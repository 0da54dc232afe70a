import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import type { Places } from "../../adapter.js";
import type { Driver, Link, Tokens } from "../../drivers/driver.js";
import { minus, NO_TOKENS, plus, tokensIn, totalOf } from "../../drivers/tokens.js";
import { troubleIn } from "../../drivers/trouble.js";
import { countIn, field, listIn, textIn } from "../../shared/payload.js";
import { jobHooks } from "../../shared/snake-case.js";
import { callOf } from "../../shared/tools.js";
import { readSettings } from "../../wiring/files.js";
import { TOOLS } from "./dialect.js";
import { EVENTS, ownFolder } from "./index.js";
import { TOKENS } from "./tokens.js";

/** With nobody to ask, a tool that would need approval is not offered. Any rule of the user's comes before this. */
const SHELL_POLICY = `[[rule]]
toolName = "run_shell_command"
decision = "allow"
priority = 0
allowRedirection = true
allowCommandSubstitution = true
`;

function withHooks(text: string, program: string): string {
  const settings = Object(parse(text));
  const own = Object.entries(jobHooks(program, "gemini", EVENTS, 1000));
  const hooks = own.map(([name, groups]) => [name, [...listIn(settings, "hooks", name), ...groups]]);
  return JSON.stringify({ ...settings, hooks: { ...settings.hooks, ...Object.fromEntries(hooks) } }, null, 2);
}

function transcriptOf(id: string, places: Places): string | undefined {
  const slug = textIn(field(readSettings(join(ownFolder(places), "projects.json")), "projects"), places.root);
  const chats = join(ownFolder(places), "tmp", slug ?? "", "chats");
  const name = existsSync(chats) && readdirSync(chats).find((one) => one.endsWith(`-${id.slice(0, 8)}.jsonl`));
  return name ? join(chats, name) : undefined;
}

export const driver: Driver = {
  id: "gemini",
  title: "Gemini CLI",
  vendor: "google",
  can: { steer: false, hooks: true, usage: true },
  login: "Start `gemini` once and log in, or set GEMINI_API_KEY.",
  launch({ id, access, model, hook, scratch }, places) {
    const policy = join(scratch, "shell.toml");
    // Naming a policy would otherwise put it in the place of the user's own.
    const policies = ["--policy", policy, "--policy", join(ownFolder(places), "policies")];
    const mode = access === "write" ? ["auto_edit", ...policies] : ["default"];
    return {
      argv: [
        "gemini",
        "--output-format",
        "stream-json",
        "--skip-trust",
        "--session-id",
        id,
        ...(model ? [`--model=${model}`] : []),
        "--approval-mode",
        ...mode,
      ],
      files: { [policy]: SHELL_POLICY },
      // It takes no settings by flag, and those of the system must belong to root.
      borrows: hook ? { path: ".gemini/settings.json", change: (text) => withHooks(text, hook) } : undefined,
      follows: {
        find: () => transcriptOf(id, places),
        pick(line) {
          const { id, model, tokens } = Object(line);
          return tokens && { type: "tokens", id, model, tokens };
        },
      },
    };
  },
  converse({ prompt }, link) {
    link.send(prompt);
    link.endInput();
    const count = counter(link);
    return {
      receive(message) {
        const [type, id = "", name = ""] = [
          textIn(message, "type"),
          textIn(message, "tool_id"),
          textIn(message, "tool_name"),
        ];
        const failed = textIn(message, "status") !== "success";
        const said = textIn(field(message, "error"), "message") ?? "";
        if (type === "init")
          link.emit({
            kind: "started",
            conversation: textIn(message, "session_id") ?? null,
            model: textIn(message, "model") ?? null,
          });
        else if (type === "message" && textIn(message, "role") === "assistant")
          link.say(textIn(message, "content") ?? "");
        else if (type === "tool_use")
          link.emit({ kind: "tool", id, name, call: callOf(TOOLS, name, field(message, "parameters")) });
        else if (type === "tool_result")
          link.emit({ kind: "tool-end", id, failed, output: textIn(message, "output") ?? said });
        else if (type === "error") link.emit({ kind: "warning", message: textIn(message, "message") ?? "" });
        else if (type === "result") link.finish(failed ? troubleIn(said) : "finished", said);
        count(message);
      },
    };
  },
};

/** The transcript has each call, more than once. The result has totals, with the calls that are in no transcript. */
function counter(link: Link): (message: unknown) => void {
  const [byModel, seen] = [new Map<string, Tokens>(), new Set<unknown>()];
  let isTotalled = false;
  const add = (model: string, calls: number, tokens: Tokens): void => {
    byModel.set(model, plus(byModel.get(model) ?? NO_TOKENS, tokens));
    if (calls + totalOf(tokens) > 0) link.emit({ kind: "usage", model, calls, tokens, dollars: null });
  };
  return (message) => {
    if (field(message, "type") === "tokens" && !seen.has(field(message, "id"))) {
      seen.add(field(message, "id"));
      add(textIn(message, "model") ?? "", 1, isTotalled ? NO_TOKENS : tokensIn(field(message, "tokens"), TOKENS));
    }
    for (const [model, stats] of Object.entries(Object(field(message, "stats", "models")))) {
      const own = tokensIn(stats, { input: "input", output: "output_tokens", cacheRead: "cached", cacheWrite: "" });
      // Thinking shows only in the sum.
      const thoughts = Math.max(0, (countIn(stats, "total_tokens") ?? 0) - totalOf(own));
      add(model, 0, minus({ ...own, output: own.output + thoughts }, byModel.get(model) ?? NO_TOKENS));
      isTotalled = true;
    }
  };
}
