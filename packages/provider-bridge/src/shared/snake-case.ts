// The protocol that Claude Code began, and that Codex and Gemini CLI mostly follow.
import type { Dialect, JsonEntry } from "../adapter.js";
import type { AgentEvent, Happening } from "../events.js";
import { hookCommand, jobHookCommand, SECONDS } from "./launcher.js";
import { compact, listIn, textIn } from "./payload.js";
import { callOf, type Tool } from "./tools.js";

/** Claude Code's names for the events that carry fields of their own, which are Codex's too. */
export const NAMES = {
  start: "SessionStart",
  compacted: "SessionStart",
  prompt: "UserPromptSubmit",
  "before-tool": "PreToolUse",
  "after-tool": "PostToolUse",
};

export function originOf(payload: unknown, happening: Happening | null): AgentEvent | null {
  const [conversation, cwd] = [textIn(payload, "session_id"), textIn(payload, "cwd")];
  if (!happening || !conversation || !cwd) return null;
  return { conversation, cwd, subagent: textIn(payload, "agent_id") ?? null, ...happening };
}

export function toolOf(tools: Readonly<Record<string, Tool>>, payload: unknown) {
  const call = callOf(tools, textIn(payload, "tool_name"), Object(payload).tool_input);
  return { call, id: textIn(payload, "tool_use_id") ?? null };
}

export function startOf(payload: unknown): Happening {
  return { kind: textIn(payload, "source") === "compact" ? "compacted" : "start" };
}

export function promptOf(payload: unknown): Happening {
  return { kind: "prompt", text: textIn(payload, "prompt") ?? "" };
}

export function stopOf(payload: unknown): Happening {
  // Nobody waits for a server or a watcher to end.
  const stays = /\b(dev|serve|server|runserver|start|watch|nodemon|uvicorn|vite)\b|\btail .*-[fF]/;
  return {
    kind: "stop",
    waiting: listIn(payload, "background_tasks").some((task) => !stays.test(textIn(task, "command") ?? "")),
  };
}

/** The fields that go under the event's own name. */
export function specific(hookEventName: string, fields: Readonly<Record<string, unknown>>): object | undefined {
  const own = compact(fields);
  return own ? { hookEventName, ...own } : undefined;
}

/** `events` gives the agent's name for each of ours. `unit` is how many of its timeout's units make a second. */
export function hookEntries(
  agent: string,
  events: readonly (readonly [AgentEvent["kind"], string])[],
  unit = 1,
): JsonEntry[] {
  return events.map(([kind, name]) => ({
    at: ["hooks", name],
    isItem: true,
    value: { hooks: [{ type: "command", command: hookCommand(agent), timeout: SECONDS[kind] * unit }] },
  }));
}

/** The same as a settings file's `hooks`, for a job. A job is judged by its caller, so its stop is not hooked. */
export function jobHooks(program: string, agent: string, events: Parameters<typeof hookEntries>[1], unit = 1) {
  const command = jobHookCommand(program, agent);
  return Object.fromEntries(
    events.flatMap(([kind, name]) =>
      kind === "stop"
        ? []
        : [[name, [{ hooks: [{ type: "command", command, timeout: SECONDS[kind] * unit }] }]] as const],
    ),
  );
}

/** Takes the agent's names for two events, and for its shell. */
export function sampler(prompt: string, beforeTool: string, shell: string): Dialect["sample"] {
  return (what, { conversation, cwd }) => {
    const own =
      "prompt" in what
        ? { hook_event_name: prompt, ...what }
        : { hook_event_name: beforeTool, tool_name: shell, tool_input: what };
    return { payload: { session_id: conversation, cwd, ...own } };
  };
}
