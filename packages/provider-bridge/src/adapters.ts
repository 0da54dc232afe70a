import type { Adapter } from "./adapter.js";
import { claudeCode } from "./agents/claude-code/index.js";
import { codex } from "./agents/codex/index.js";
import { copilot } from "./agents/copilot/index.js";
import { cursor } from "./agents/cursor/index.js";
import { gemini } from "./agents/gemini/index.js";
import { opencode } from "./agents/opencode/index.js";
import { pi } from "./agents/pi/index.js";

export const ADAPTERS: readonly Adapter[] = [claudeCode, codex, gemini, copilot, opencode, pi, cursor];
