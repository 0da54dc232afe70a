import { shellWord } from "@surefoot/common/internal";
import type { AgentEvent } from "../events.js";

/** From the home folder. It knows where Surefoot and its Node are, so that shared settings need not. */
export const LAUNCHER = ".surefoot/bin/surefoot";

/** How long an agent is told to wait. Surefoot's own deadlines are shorter. */
export const SECONDS: Readonly<Record<AgentEvent["kind"], number>> = {
  start: 20,
  compacted: 20,
  prompt: 20,
  "before-tool": 10,
  "after-tool": 10,
  stop: 60,
};

/** A line for sh, bash, zsh or fish, which does nothing where Surefoot is not installed. */
function launch(...words: string[]): string {
  return `[ ! -x ~/${LAUNCHER} ] || exec ~/${LAUNCHER} ${words.join(" ")}`;
}

export function hookCommand(agent: string, event?: string): string {
  return launch("hook", agent, ...(event ? [event] : []));
}

/** The same, for a job that brings its own program. */
export function jobHookCommand(program: string, agent: string, event?: string): string {
  return [shellWord(program), "hook", agent, event ?? []].flat().join(" ");
}

export const MCP_SERVER = { command: "sh", args: ["-c", launch("mcp")] } as const;
