import { join } from "node:path";
import type { Adapter } from "../../adapter.js";
import { hookCommand, SECONDS } from "../../shared/launcher.js";
import { instructions, mcpServer, skill } from "../../shared/parts.js";
import { dialect } from "./dialect.js";

const EVENTS = [
  ["start", "sessionStart"],
  ["prompt", "beforeSubmitPrompt"],
  ["before-tool", "preToolUse"],
  ["after-tool", "postToolUse"],
  ["stop", "stop"],
] as const;

export const cursor: Adapter = {
  id: "cursor",
  title: "Cursor",
  ...dialect,
  programs: ["cursor-agent", "cursor"],
  folders: ({ root, home }) => [join(home, ".cursor"), join(root, ".cursor")],
  parts(scope, { root, home }) {
    if (scope === "local") return [];
    const top = scope === "user" ? home : root;
    const entries = EVENTS.map(([kind, name]) => ({
      at: ["hooks", name],
      isItem: true,
      value: { command: hookCommand("cursor"), timeout: SECONDS[kind] },
    }));
    return [
      { role: "hooks", path: join(top, ".cursor/hooks.json"), format: "json", entries, required: { version: 1 } },
      mcpServer(join(top, ".cursor/mcp.json")),
      skill(join(top, ".agents")),
      ...(scope === "user" ? [] : [instructions(join(root, "AGENTS.md"))]),
    ];
  },
};
