import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Adapter, Part, Places, Scope } from "../../adapter.js";
import { instructions, mcpServer, skill } from "../../shared/parts.js";
import { field } from "../../shared/payload.js";
import { hookEntries } from "../../shared/snake-case.js";
import { dialect } from "./dialect.js";

export const EVENTS = [
  ["start", "SessionStart"],
  ["prompt", "UserPromptSubmit"],
  ["before-tool", "PreToolUse"],
  ["after-tool", "PostToolUse"],
  ["after-tool", "PostToolUseFailure"],
  ["stop", "Stop"],
] as const;

const ownFolder = ({ env, home }: Places): string => env.CLAUDE_CONFIG_DIR || join(home, ".claude");

function settingsOf(scope: Scope, places: Places): string {
  if (scope === "user") return join(ownFolder(places), "settings.json");
  return join(places.root, ".claude", scope === "local" ? "settings.local.json" : "settings.json");
}

function parts(scope: Scope, places: Places): Part[] {
  const { root, home, env } = places;
  const hooks: Part = {
    role: "hooks",
    path: settingsOf(scope, places),
    format: "json",
    entries: hookEntries("claude-code", EVENTS),
  };
  const state = join(env.CLAUDE_CONFIG_DIR || home, ".claude.json");
  if (scope === "user")
    return [hooks, mcpServer(state), skill(ownFolder(places)), instructions(join(ownFolder(places), "CLAUDE.md"))];
  const skills = skill(join(root, ".claude"));
  if (scope === "local") return [hooks, mcpServer(state, {}, ["projects", root]), skills];
  // A new CLAUDE.md would hide the project's AGENTS.md from it.
  const read = ["CLAUDE.md", ".claude/CLAUDE.md"].find((name) => existsSync(join(root, name))) ?? "AGENTS.md";
  return [hooks, mcpServer(join(root, ".mcp.json")), skills, instructions(join(root, read))];
}

export const claudeCode: Adapter = {
  id: "claude-code",
  title: "Claude Code",
  ...dialect,
  programs: ["claude"],
  folders: (places) => [ownFolder(places), join(places.root, ".claude")],
  parts,
  obstacles(_scope, places, read) {
    const files = (["local", "project", "user"] as const).map((scope) => settingsOf(scope, places));
    const file = files.find((path) => field(read(path), "disableAllHooks") !== undefined);
    return file && field(read(file), "disableAllHooks")
      ? [{ message: `${file} turns all hooks off.`, hint: "Remove its disableAllHooks." }]
      : [];
  },
};
