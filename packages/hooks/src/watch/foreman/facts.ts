// The foreman's checks, scored with no model.
import type { Verdict } from "@surefoot/contract";
import type { Decision, Scores, Situation } from "@surefoot/judgment/foreman";
import { type Step, spinning, undoing } from "@surefoot/usage/steps";

/** How many of the latest calls are looked at. After a steer, only those since then are. */
export const WINDOW = 30;
export const GRACE_CALLS = 4;
/** So many give a score of 0.8, which is the usual bar. */
const STUCK_AT = { repeats: 5, undos: 3, strays: 3 };

export interface Facts {
  readonly calls: number;
  /** The last few, for a person or a model to read. */
  readonly recent: readonly string[];
  /** Of an episode that is still going on. */
  readonly repeats: { readonly count: number; readonly what: string } | null;
  readonly undos: { readonly count: number; readonly path: string } | null;
  /** The share of calls that were new, or had a new result. */
  readonly novelty: number | null;
  readonly changed: readonly string[];
  /** The changed paths outside the task's scope. `null` if it has none. */
  readonly strays: readonly string[] | null;
  /** On the tree as it is now. */
  readonly verdict: Verdict | null;
}

interface Seen {
  readonly steps: readonly Step[];
  /** How many calls there have been since the last look. */
  readonly fresh: number;
  readonly scope: readonly string[];
  /** Default: what the steps name. */
  readonly changed?: readonly string[];
  readonly verdict?: Verdict | null;
}

export async function factsOf({ steps: all, fresh, scope, verdict = null, ...seen }: Seen): Promise<Facts> {
  const steps = all.slice(-WINDOW);
  const current = (episode: Step[]): Step | undefined => episode.findLast((step) => steps.slice(-fresh).includes(step));
  const [spin, undo] = [spinning(steps), undoing(steps)];
  const [spun, undone] = [spin.length > 1 && current(spin), current(undo)];
  const changed = seen.changed ?? [...new Set(steps.flatMap(({ edits }) => edits.map(({ path }) => path)))];
  const isInScope =
    scope.length > 0 ? (await import("@surefoot/workspace/internal/patterns")).globMatcher(scope) : null;
  return {
    ...{ calls: steps.length, verdict, changed: changed.slice(0, 200) },
    recent: steps.slice(-8).map(({ what, failed }) => `${what.slice(0, 120)}${failed ? " (failed)" : ""}`),
    repeats: spun ? { count: spin.length, what: spun.what } : null,
    undos: undone ? { count: undo.length, path: undone.edits[0]?.path ?? "" } : null,
    novelty:
      steps.length > 0 ? new Set(steps.map(({ key, outcome }, at) => (key ?? at) + outcome)).size / steps.length : null,
    strays: isInScope && changed.slice(0, 200).filter((path) => !isInScope(path)),
  };
}

export function situationOf({ verdict }: Facts, known: Partial<Situation>): Situation {
  const evidence = verdict === null ? "none" : verdict === "accepted" ? verdict : "not-accepted";
  return { isWorking: true, maySteer: true, isInGrace: false, wasStopped: false, mayResume: true, evidence, ...known };
}

/** Those that take reading, such as whether the instructions are kept, stay unknown. */
export function scoresOf(
  { calls, repeats, undos, novelty, changed, strays, verdict }: Facts,
  { isWorking }: Situation,
): Scores {
  const scaled = (count: number, at: number): number => Math.min(1, Math.round((80 * count) / at) / 100);
  const stuck = Math.max(scaled(repeats?.count ?? 0, STUCK_AT.repeats), scaled(undos?.count ?? 0, STUCK_AT.undos));
  const astray =
    strays && Math.min(scaled(strays.length, STUCK_AT.strays), scaled(strays.length * 2, changed.length || 1));
  const health = { meaningful_progress: novelty, worker_stuck: calls > 0 ? stuck : null, work_off_track: astray };
  if (isWorking) return health;
  const [hasChanged, proved] = [
    changed.length > 0,
    verdict === "accepted" ? Number(changed.length > 0) : verdict === null ? null : 0,
  ];
  return {
    ...health,
    // A worker that has changed something and stopped claims to be done.
    implementation_complete: proved ?? (hasChanged ? 0.75 : 0),
    ...{ requirements_satisfied: proved, tests_sufficient: proved, ready_to_finish: proved ?? 0 },
    needs_verification: Number(hasChanged && verdict === null),
    needs_human: Number(verdict === "needs-review" || verdict === "inconclusive"),
  };
}

/** What is wrong, and what to do about it, in words for the worker. */
export function adviceOf({ check }: Decision, { repeats, undos, strays }: Facts): { trouble: string; advice: string } {
  const byCheck: Partial<Record<NonNullable<typeof check>, [string, string]>> = {
    worker_stuck:
      undos && undos.count / STUCK_AT.undos > (repeats?.count ?? 0) / STUCK_AT.repeats
        ? [
            `${undos.count} recent edits to ${undos.path} undid an earlier one.`,
            "Work out which two demands conflict before you edit it again.",
          ]
        : [
            repeats
              ? `\`${repeats.what}\` has given the same result ${repeats.count} times, with nothing changed in between.`
              : "The work seems to be stuck.",
            "Read what the result says, and try something different. If you are blocked, say by what, and stop.",
          ],
    work_off_track: [
      strays?.length
        ? `Most changed files are outside the task's scope, such as ${strays[0]}.`
        : "The work seems to have left the task.",
      "Read the task again, and undo what it does not need.",
    ],
    agents_md_drift: [
      "The work seems to go against the repository's instructions.",
      "Read AGENTS.md again, and follow it.",
    ],
  };
  const [trouble, advice] = (check && byCheck[check]) || [
    "The work seems to need a person.",
    "Say what you need, and stop.",
  ];
  return { trouble, advice };
}
