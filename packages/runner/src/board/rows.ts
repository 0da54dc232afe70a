import type { Verdict } from "@surefoot/contract";
import type { Entry } from "@surefoot/journal";
import { type Task, taskIn, type VerdictEntry } from "@surefoot/tasks";
import { outcomeOf, stateOf } from "../history.js";
import type { Outcome, RunState, RunTerms } from "../outcome.js";

/** A task, as a list shows it. */
export interface TaskRow extends Pick<Task, "id" | "title" | "startedAt" | "closedAt" | "isolated"> {
  /** `approved`: its run stopped at a gate that a person has since approved. */
  readonly state: Task["state"] | RunState | "approved";
  readonly agent: string | null;
  /** The latest, whichever tree it was on. */
  readonly verdict: Verdict | null;
  readonly caveat: string | null;
  readonly why: string | null;
  /** The gate that its run stopped at. */
  readonly gate: string | null;
  /** It is accepted, on a branch that `task apply` has not merged. */
  readonly isUnapplied: boolean;
  readonly updatedAt: string;
}

/** `waiting`: for a person. `done`: finished, on whatever terms. `closed`: given up. */
export type Group = "active" | "waiting" | "done" | "closed";

/** From the entries about one task. `running` has the intents whose writers are alive. */
export function rowOf(
  entries: readonly Entry[],
  running: ReadonlyMap<number, unknown>,
  approved: ReadonlySet<string>,
): TaskRow | undefined {
  const task = taskIn(entries);
  if (!task) return undefined;
  const run = entries.findLast((entry): entry is Entry<RunTerms> => entry.kind === "run" && entry.phase === "intent");
  const outcome: Outcome = run
    ? outcomeOf(
        entries.find(({ intent }) => intent === run.seq),
        running.has(run.seq),
      )
    : { state: "created" };
  const verdict = entries.findLast((entry): entry is Entry<VerdictEntry> => entry.kind === "verdict");
  const { id, title, startedAt, closedAt, isolated } = task;
  const worker = run?.data.worker;
  const [state, gate] = [stateOf(task, isolated ? outcome : null), outcome.gate ?? null];
  const isApproved = state === "needs-review" && approved.has(gate ?? "");
  return {
    ...{ gate, id, title: title.slice(0, 300).normalize(), startedAt, closedAt, isolated },
    state: isApproved ? "approved" : state,
    agent: worker?.agent ?? (worker?.endpoint ? "native" : worker?.argv ? "command" : null),
    verdict: verdict?.data.verdict ?? null,
    caveat: verdict?.data.caveat ?? null,
    why: isApproved ? "Run it again to finish it." : (outcome.why ?? null),
    isUnapplied: state === "accepted" && !entries.some(({ kind }) => kind === "run.applied"),
    updatedAt: entries.at(-1)?.at ?? startedAt,
  };
}

export function groupOf({ state, closedAt }: TaskRow, hasOpenGate: boolean): Group {
  if (closedAt) return state === "accepted" || state === "finished" ? "done" : "closed";
  if (state === "running") return "active";
  return hasOpenGate || !/^(open|created)$/.test(state) ? "waiting" : "active";
}
