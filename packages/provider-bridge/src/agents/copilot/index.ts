import { join } from "node:path";
import type { Adapter, Part, Places } from "../../adapter.js";
import { hookCommand, SECONDS } from "../../shared/launcher.js";
import { instructions, mcpServer, skill } from "../../shared/parts.js";
import { listIn } from "../../shared/payload.js";
import { dialect } from "./dialect.js";

export const EVENTS = [
  ["start", "sessionStart"],
  ["prompt", "userPromptSubmitted"],
  ["before-tool", "preToolUse"],
  ["after-tool", "postToolUse"],
  ["stop", "agentStop"],
] as const;

export const ownFolder = ({ env, home }: Places): string => env.COPILOT_HOME || join(home, ".copilot");

function hooks(path: string): Part {
  const entries = EVENTS.map(([kind, name]) => ({
    at: ["hooks", name],
    isItem: true,
    value: { type: "command", bash: hookCommand("copilot", name), timeoutSec: SECONDS[kind] },
  }));
  return { role: "hooks", path, format: "json", entries, required: { version: 1 } };
}

export const copilot: Adapter = {
  id: "copilot",
  title: "Copilot CLI",
  ...dialect,
  programs: ["copilot"],
  folders: (places) => [ownFolder(places), join(places.root, ".github/copilot-instructions.md")],
  parts(scope, places) {
    const { root, home } = places;
    const own = (name: string): string => join(ownFolder(places), name);
    if (scope === "user")
      return [
        hooks(own("hooks/surefoot.json")),
        mcpServer(own("mcp-config.json")),
        skill(join(home, ".agents")),
        instructions(own("copilot-instructions.md")),
      ];
    if (scope === "local")
      return [hooks(join(root, ".github/hooks/surefoot.local.json")), skill(join(root, ".agents"))];
    return [
      hooks(join(root, ".github/hooks/surefoot.json")),
      mcpServer(join(root, ".mcp.json")),
      skill(join(root, ".agents")),
      instructions(join(root, "AGENTS.md")),
    ];
  },
  obstacles(scope, places, read) {
    const trusted = ["config.json", "settings.json"].flatMap((name) =>
      listIn(read(join(ownFolder(places), name)), "trustedFolders"),
    );
    if (scope === "user" || trusted.some((folder) => `${places.root}/`.startsWith(`${folder}/`))) return [];
    return [
      {
        message: "Copilot CLI does not trust this folder, so it skips the hooks.",
        hint: "Start copilot here, and have it remember that you trust the folder.",
      },
    ];
  },
};
