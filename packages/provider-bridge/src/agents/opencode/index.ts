import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Adapter, Part, Places } from "../../adapter.js";
import { MCP_SERVER } from "../../shared/launcher.js";
import { moduleDialect } from "../../shared/module.js";
import { instructions, skill } from "../../shared/parts.js";
import { edit, glob, patch, read, search, shell, write } from "../../shared/tools.js";
import { pluginText } from "./plugin.js";

export const TOOLS = {
  bash: shell,
  read,
  write,
  edit,
  multiedit: edit,
  apply_patch: patch,
  grep: search("lines"),
  glob,
};

const ownFolder = ({ env, home }: Places): string => join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode");
const plugin = (folder: string, name = "surefoot.js"): Part => ({
  role: "hooks",
  path: join(folder, "plugins", name),
  format: "whole",
  text: pluginText(),
});

function server(folder: string): Part {
  const path = join(folder, existsSync(join(folder, "opencode.jsonc")) ? "opencode.jsonc" : "opencode.json");
  const value = { type: "local", command: [MCP_SERVER.command, ...MCP_SERVER.args] };
  return { role: "mcp", path, format: "json", entries: [{ at: ["mcp", "surefoot"], value }] };
}

export const opencode: Adapter = {
  id: "opencode",
  title: "OpenCode",
  // It drops old tool output from the window with no event.
  can: {
    context: ["compacted", "prompt", "after-tool"],
    replaceOutput: "yes",
    refuseStop: false,
    notice: true,
    tracksWindow: false,
  },
  ...moduleDialect(TOOLS),
  programs: ["opencode"],
  folders: (places) => [
    ownFolder(places),
    ...[".opencode", "opencode.json", "opencode.jsonc"].map((name) => join(places.root, name)),
  ],
  parts(scope, places) {
    const { root, home } = places;
    const own = ownFolder(places);
    if (scope === "user")
      return [plugin(own), server(own), skill(join(home, ".agents")), instructions(join(own, "AGENTS.md"))];
    if (scope === "local") return [plugin(join(root, ".opencode"), "surefoot.local.js"), skill(join(root, ".agents"))];
    // A new AGENTS.md would hide the project's CLAUDE.md from it.
    const name =
      !existsSync(join(root, "AGENTS.md")) && existsSync(join(root, "CLAUDE.md")) ? "CLAUDE.md" : "AGENTS.md";
    return [
      plugin(join(root, ".opencode")),
      server(root),
      skill(join(root, ".agents")),
      instructions(join(root, name)),
    ];
  },
};
