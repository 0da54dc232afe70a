import { dirname, join } from "node:path";
import type { Adapter, Places } from "../../adapter.js";
import { instructions, mcpServer, skill } from "../../shared/parts.js";
import { field } from "../../shared/payload.js";
import { hookEntries } from "../../shared/snake-case.js";
import { dialect } from "./dialect.js";

export const EVENTS = [
  ["start", "SessionStart"],
  ["prompt", "BeforeAgent"],
  ["before-tool", "BeforeTool"],
  ["after-tool", "AfterTool"],
  ["stop", "AfterAgent"],
] as const;

export const ownFolder = ({ env, home }: Places): string => join(env.GEMINI_CLI_HOME || home, ".gemini");

export const gemini: Adapter = {
  id: "gemini",
  title: "Gemini CLI",
  ...dialect,
  programs: ["gemini"],
  folders: (places) => [ownFolder(places), join(places.root, ".gemini")],
  parts(scope, places) {
    if (scope === "local") return [];
    const settings = join(scope === "user" ? ownFolder(places) : join(places.root, ".gemini"), "settings.json");
    return [
      { role: "hooks", path: settings, format: "json", entries: hookEntries("gemini", EVENTS, 1000) },
      mcpServer(settings),
      skill(join(scope === "user" ? places.home : places.root, ".agents")),
      instructions(join(scope === "user" ? ownFolder(places) : places.root, "GEMINI.md")),
    ];
  },
  obstacles(scope, places, read) {
    const isAsked =
      field(read(join(ownFolder(places), "settings.json")), "security", "folderTrust", "enabled") !== false;
    const isTrusted = Object.entries(Object(read(join(ownFolder(places), "trustedFolders.json")))).some(
      ([folder, trust]) =>
        trust !== "DO_NOT_TRUST" &&
        `${places.root}/`.startsWith(`${trust === "TRUST_PARENT" ? dirname(folder) : folder}/`),
    );
    if (scope === "user" || !isAsked || isTrusted || places.env.GEMINI_CLI_TRUST_WORKSPACE === "true") return [];
    return [
      {
        message: "Gemini CLI does not trust this folder, so it skips the hooks.",
        hint: "Start gemini here, and trust the folder.",
      },
    ];
  },
};
