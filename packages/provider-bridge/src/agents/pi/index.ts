import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Adapter, Part, Places } from "../../adapter.js";
import { moduleDialect } from "../../shared/module.js";
import { instructions, mcpServer, skill } from "../../shared/parts.js";
import { field } from "../../shared/payload.js";
import { edit, glob, read, search, shell, write } from "../../shared/tools.js";
import { extensionText } from "./extension.js";

export const TOOLS = { bash: shell, read, write, edit, grep: search("lines"), find: glob };

export const ownFolder = ({ env, home }: Omit<Places, "root">): string =>
  env.PI_CODING_AGENT_DIR || join(home, ".pi/agent");
const extension = (folder: string, name = "surefoot.js"): Part => ({
  role: "hooks",
  path: join(folder, "extensions", name),
  format: "whole",
  text: extensionText(),
});
/** By default its servers' tools can be called only from scripts. */
const server = (folder: string): Part => mcpServer(join(folder, "mcp.json"), { exposure: "direct" });

export const pi: Adapter = {
  id: "pi",
  title: "Pi",
  can: {
    context: ["compacted", "prompt", "after-tool"],
    replaceOutput: "yes",
    refuseStop: true,
    notice: true,
    tracksWindow: true,
  },
  ...moduleDialect(TOOLS),
  programs: ["pi"],
  folders: (places) => [ownFolder(places), join(places.root, ".pi")],
  parts(scope, places) {
    const { root, home } = places;
    const folder = scope === "user" ? ownFolder(places) : join(root, ".pi");
    if (scope === "user")
      return [extension(folder), server(folder), skill(join(home, ".agents")), instructions(join(folder, "AGENTS.md"))];
    if (scope === "local") return [extension(folder, "surefoot.local.js"), skill(join(root, ".agents"))];
    // A new AGENTS.md would hide the project's CLAUDE.md from it.
    const name =
      !existsSync(join(root, "AGENTS.md")) && existsSync(join(root, "CLAUDE.md")) ? "CLAUDE.md" : "AGENTS.md";
    return [extension(folder), server(folder), skill(join(root, ".agents")), instructions(join(root, name))];
  },
  obstacles(scope, places, read) {
    const [, decided] =
      Object.entries(Object(read(join(ownFolder(places), "trust.json"))))
        .filter(([folder]) => `${places.root}/`.startsWith(`${folder}/`))
        .sort(([a], [b]) => b.length - a.length)[0] ?? [];
    const isTrusted =
      decided ?? field(read(join(ownFolder(places), "settings.json")), "defaultProjectTrust") === "always";
    return scope === "user" || isTrusted
      ? []
      : [
          {
            message: "Pi does not trust this project, so it skips the extension.",
            hint: "Start pi here, and use /trust.",
          },
        ];
  },
};
