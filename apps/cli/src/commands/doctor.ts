import type { Run } from "../command.js";
import { type Check, checkHealth } from "../health.js";
import { inline, paint } from "../terminal.js";

const STATUSES = ["ok", "warning", "failure"] as const;
const COLORS = { ok: "green", warning: "yellow", failure: "red", skipped: "dim" } as const;

export const doctor: Run = async (context) => {
  const checks = await checkHealth(context);
  const has = (status: Check["status"]): boolean => checks.some((check) => check.status === status);
  const status = has("failure") ? 2 : has("warning") ? 1 : 0;
  return { json: { status: STATUSES[status], checks }, text: checks.map(describe).join("\n"), status };
};

function describe({ name, status, message, hint }: Check): string {
  const line = `${paint(COLORS[status], status.padEnd(8))} ${name.padEnd(14)} ${inline(message)}`;
  return hint ? `${line}\n${" ".repeat(24)}${inline(hint)}` : line;
}
