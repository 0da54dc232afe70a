import { join } from "node:path";
import type { Adapter, Obstacle, Places, ReadSettings, Scope } from "../../adapter.js";
import { LAUNCHER, MCP_SERVER } from "../../shared/launcher.js";
import { instructions, skill } from "../../shared/parts.js";
import { field, listIn, textIn } from "../../shared/payload.js";
import { hookEntries } from "../../shared/snake-case.js";
import { dialect } from "./dialect.js";
import { trustOf } from "./trust.js";

export const EVENTS = [
  ["start", "SessionStart"],
  ["prompt", "UserPromptSubmit"],
  ["before-tool", "PreToolUse"],
  ["after-tool", "PostToolUse"],
  ["stop", "Stop"],
] as const;

const SERVER = `command = "${MCP_SERVER.command}"\nargs = ${JSON.stringify(MCP_SERVER.args).replace(",", ", ")}\ntool_timeout_sec = 900\n`;

const ownFolder = ({ env, home }: Places): string => env.CODEX_HOME || join(home, ".codex");
const folderOf = (scope: Scope, places: Places): string =>
  scope === "user" ? ownFolder(places) : join(places.root, ".codex");

/** Codex skips a hook in silence until the user has trusted both the project and that hook's exact text. */
function obstacles(scope: Scope, places: Places, read: ReadSettings): Obstacle[] {
  const config = read(join(ownFolder(places), "config.toml"));
  if (scope !== "user" && field(config, "projects", places.root, "trust_level") !== "trusted")
    return [
      {
        message: "Codex does not trust this project, so it skips the hooks.",
        hint: "Start codex here, trust the folder, and then the hooks under /hooks.",
      },
    ];
  const file = join(folderOf(scope, places), "hooks.json");
  const untrusted = EVENTS.filter(([, name]) => {
    return listIn(read(file), "hooks", name).some((group, at) =>
      listIn(group, "hooks").some((hook, within) => {
        const { event, hash } = trustOf(name, hook);
        const state = field(config, "hooks", "state", `${file}:${event}:${at}:${within}`);
        const isTrusted = field(state, "trusted_hash") === hash;
        return textIn(hook, "command")?.includes(LAUNCHER) && (!isTrusted || field(state, "enabled") === false);
      }),
    );
  });
  const message = `Codex skips these hooks, which are untrusted: ${untrusted.map(([, name]) => name).join(", ")}.`;
  return untrusted.length > 0 ? [{ message, hint: "Start codex, and trust them under /hooks." }] : [];
}

export const codex: Adapter = {
  id: "codex",
  title: "Codex",
  ...dialect,
  programs: ["codex"],
  folders: (places) => [ownFolder(places), join(places.root, ".codex")],
  parts(scope, places) {
    if (scope === "local") return [];
    const folder = folderOf(scope, places);
    return [
      { role: "hooks", path: join(folder, "hooks.json"), format: "json", entries: hookEntries("codex", EVENTS) },
      { role: "mcp", path: join(folder, "config.toml"), format: "toml", table: "mcp_servers.surefoot", text: SERVER },
      skill(join(scope === "user" ? places.home : places.root, ".agents")),
      instructions(join(scope === "user" ? folder : places.root, "AGENTS.md")),
    ];
  },
  obstacles,
};
