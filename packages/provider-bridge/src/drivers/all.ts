import { driver as claudeCode } from "../agents/claude-code/driver.js";
import { driver as codex } from "../agents/codex/driver.js";
import { driver as copilot } from "../agents/copilot/driver.js";
import { driver as gemini } from "../agents/gemini/driver.js";
import { driver as opencode } from "../agents/opencode/driver.js";
import { driver as pi } from "../agents/pi/driver.js";
import { acp } from "./acp.js";
import { command } from "./command.js";
import type { Driver } from "./driver.js";
import { native } from "./native.js";

export const DRIVERS: readonly Driver[] = [claudeCode, codex, gemini, copilot, opencode, pi, acp, command, native];
