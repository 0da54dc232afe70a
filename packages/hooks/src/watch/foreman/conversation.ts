import type { Situation } from "@surefoot/judgment/foreman";
import type { Step } from "@surefoot/usage/steps";
import { type Entry, only } from "../../state/conversation.js";
import { GRACE_CALLS, WINDOW } from "./facts.js";

/** From this many tool calls on, a fresh conversation is usually cheaper. */
export const LONG_CALLS = 300;

/** Each prompt starts the foreman afresh: the user has spoken since. So does a whole window of calls after a steer. */
export function standingIn(
  entries: readonly Entry[],
): { steps: Step[]; task: string | null } & Pick<Situation, "maySteer" | "isInGrace" | "wasStopped"> {
  const request = entries.slice(entries.findLastIndex(({ kind }) => kind === "prompt") + 1);
  const steer = request.findLastIndex((entry) => entry.kind === "assessed" && entry.acted === "steer");
  const steps = only(request.slice(steer + 1), "done", "denial").flatMap((entry): Step | [] => {
    if (entry.kind === "done") return entry.step ?? [];
    const denied = { what: entry.what, key: entry.what, outcome: entry.rule, failed: true };
    return entry.enforced ? { ...denied, reads: [], edits: [], opaque: false, polls: false } : [];
  });
  return {
    steps,
    task: only(entries, "prompt").findLast(({ task }) => task)?.task ?? null,
    ...{ maySteer: steer < 0 || steps.length > WINDOW, isInGrace: steer >= 0 && steps.length < GRACE_CALLS },
    wasStopped: only(request, "assessed").at(-1)?.acted === "stop",
  };
}
