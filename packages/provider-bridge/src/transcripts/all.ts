import { claudeCode } from "../agents/claude-code/transcript.js";
import { codex } from "../agents/codex/transcript.js";
import { copilot } from "../agents/copilot/transcript.js";
import { gemini } from "../agents/gemini/transcript.js";
import { opencode } from "../agents/opencode/transcript.js";
import { pi } from "../agents/pi/transcript.js";
import type { Scribe } from "./scribe.js";

export const SCRIBES: readonly Scribe[] = [claudeCode, codex, gemini, copilot, opencode, pi];
