import type { Denial } from "../policy.js";
import { readOptions } from "../shell/options.js";
import type { Case } from "./case.js";

const VALUED = "C data note base title level agent config oracle";

/** Commands by which an agent would approve its own work, or make its own exam easier. */
export function ownCommand({ footprint, policy }: Case): Denial | undefined {
  const own = footprint.runs.filter(([name]) => name === "surefoot" || name === "surefoot.cjs");
  const what = footprint.sets.includes("SUREFOOT_GUARD")
    ? "Setting the guard's mode"
    : own.map(([, ...args]) => reserved(args, policy.task?.id)).find(Boolean);
  if (!what) return undefined;
  const remedy = "Tell the user what you need and why, and give them the command to run themselves.";
  return { rule: "self", message: `${what} is for the user to decide.`, remedy };
}

function reserved(args: readonly string[], task: string | undefined): string | undefined {
  const { operands, has, values } = readOptions(args, VALUED);
  const [first = "", second = ""] = operands;
  const command = `${first} ${second}`;
  if (has("h help")) return undefined;
  if (/^gate (approve|reject)$/.test(command)) return "A gate";
  if (/^(verify|task|plan|sentinel|fix)$/.test(first) && has("unconfined")) return "Verifying with no sandbox";
  if (/^(wire|unwire|uninstall)$/.test(first) && has("apply")) return "Changing Surefoot's hooks";
  if (first === "sentinel" && (has("spend") || (second === "schedule" && has("apply"))))
    return "Spending on the backlog";
  if (first === "grant" && has("apply")) return "What the checks may use";
  if (/^(restore|gc)$/.test(first) && has("apply")) return "Replacing or removing Surefoot's data";
  if (command === "task finish" && has("force abandon allow-unconfined")) return "Closing a task with no proof";
  if (command === "task clean" && has("force") && has("apply")) return "Throwing a task's work away";
  if (/^(task (start|create)$|plan )/.test(command) && (has("config") || values("level").includes("low")))
    return "Giving a task other checks";
  if (task && (command === "task start" || (first === "verify" && has("base") && !has("plan"))))
    return `Replacing the base of the open task ${task}`;
  return undefined;
}
