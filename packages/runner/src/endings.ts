// Each way for a run to end without a branch, and what the user can do next.
import type { Task } from "@surefoot/tasks";
import type { Reached } from "./budget.js";
import type { History } from "./history.js";
import type { Outcome, Shift } from "./outcome.js";
import type { Worker } from "./workers.js";

export function gaveUp({ id }: Task, history: History): Outcome {
  const { gate = null, changed = 0, verdict } = history.last("run.judged")?.data ?? {};
  const retry = `\`surefoot task retry ${id} --reason "<what to do differently>"\``;
  if (changed === 0)
    return {
      state: "failed",
      cause: "no-change",
      why: "The worker changed nothing.",
      hint: `Try again with ${retry}.`,
    };
  if (!gate || verdict === "rejected")
    return {
      state: "failed",
      cause: verdict,
      why: `No attempt is left, and the verdict is ${verdict}.`,
      hint: `See \`surefoot task diff ${id}\`, or try again with ${retry}.`,
    };
  const hint = `See \`surefoot gate show ${gate} --diff\`. Approve it and \`surefoot task run ${id}\`, or ${retry}.`;
  return {
    state: "needs-review",
    gate,
    why: "The work is not accepted unless a person approves these findings.",
    hint,
  };
}

export function escalated({ id }: Task, { ending, message }: Shift): Outcome {
  const hint = `See \`surefoot task diff ${id}\`, and then \`surefoot task retry ${id} --reason "<what to do differently>"\`.`;
  return {
    state: "escalated",
    cause: ending === "stuck" ? "stuck" : "needs-person",
    why: `The foreman stopped the work. ${message}`,
    hint,
  };
}

export function overBudget({ id }: Task, { of, limit, message, hint: cure }: Reached): Outcome {
  const hint =
    of === "task"
      ? `\`surefoot task run ${id} --max-${limit} <n>\` asks for more, which opens a gate.`
      : `Run it again tomorrow, or raise run.day.${limit} in the config, which opens a gate.`;
  return { state: "over-budget", cause: limit, why: message, hint: cure ?? hint };
}

/** None of these is the work's fault, so none uses an attempt. */
export function stoppedShort({ id }: Task, worker: Worker, shift: Shift): Outcome {
  const { why, cure = [] } = whyStopped(worker, shift);
  const hint = [cure, `\`surefoot task run ${id}\` takes it on from here.`].flat().join(" ");
  return { state: shift.ending === "over-budget" ? "over-budget" : "error", cause: shift.ending, why, hint };
}

export function whyStopped({ driver, argv }: Worker, { ending, message }: Shift): { why: string; cure?: string } {
  const reasons: Partial<Record<Shift["ending"], [what: string, cure?: string]>> = {
    missing: [argv ? `${argv[0]} could not be started` : "is not installed", "Install it, and put it on PATH."],
    "logged-out": ["is not logged in", driver.login],
    "rate-limited": ["has met its provider's rate limit", "Wait a while."],
    unavailable: ["could not reach its model"],
    refused: ["had its request refused"],
    malformed: [
      "kept making tool calls that could not be read",
      "See what `surefoot models conformance` says of the model.",
    ],
    "cut-off": ["was cut off"],
    hung: ["has hung", "If it was only slow, raise run.silentSeconds in the config."],
    "over-budget": ["stopped at a limit"],
  };
  const [what, cure] = reasons[ending] ?? ["failed"];
  return { why: `${driver.title} ${what}.${message && ` ${message.slice(0, 600)}`}`, cure };
}
