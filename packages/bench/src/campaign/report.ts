import { byTask, type Comparison, compare, figuresOf, type Graded, type Mean, type Measure } from "./compare.js";
import type { Frozen, Pins } from "./freeze.js";
import { SETS, type TaskSet } from "./plan.js";
import { invalidArms, isFinal, type RunResult, type Tally, tallyOf } from "./results.js";
import type { Arm, Suite } from "./suite.js";

export interface SetReport {
  readonly name: TaskSet | "all";
  readonly tasks: number;
  readonly finished: boolean;
  /** An arm that is invalid has no figures. */
  readonly arms: readonly {
    readonly name: string;
    readonly runs: number;
    readonly figures: Record<Measure, Mean | null>;
  }[];
  readonly comparisons: readonly Comparison[];
}

export interface CampaignReport {
  readonly name: string;
  readonly frozenAt: string;
  readonly pins: Pins;
  readonly worker: Pick<Suite["worker"], "agent" | "model">;
  readonly repeats: number;
  readonly scripted: boolean;
  readonly runs: Tally;
  /** The first is the control. `invalid` is why, or `null`. */
  readonly arms: readonly (Arm & { readonly invalid: string | null })[];
  /** What a reader has to know before the figures. */
  readonly caveats: readonly string[];
  readonly sets: readonly SetReport[];
  /** The tasks that an arm solves less often than the control, with both shares. */
  readonly losses: readonly {
    readonly task: string;
    readonly arm: string;
    readonly solved: number;
    readonly control: number;
  }[];
  readonly results: readonly RunResult[];
}

export function reportOn({ at, suite, pins }: Frozen, results: readonly RunResult[]): CampaignReport {
  const invalid = invalidArms(results);
  const counted = results.filter(({ arm }) => !invalid.has(arm));
  const armsIn = (some: readonly RunResult[]) =>
    suite.arms.map(({ name }) => ({ name, runs: gradedIn(some).filter(({ arm }) => arm === name) }));
  const sets = (["all", ...SETS] as const).flatMap((name): SetReport[] => {
    const isOwn = ({ set }: RunResult): boolean => name === "all" || set === name;
    const own = counted.filter(isOwn);
    const [tasks, finished] = [new Set(results.filter(isOwn).map(({ task }) => task)).size, own.every(isFinal)];
    if (name !== "all" && (tasks === 0 || results.every(isOwn))) return [];
    const arms = armsIn(own).map(({ name, runs }) => ({ name, runs: runs.length, figures: figuresOf(runs) }));
    return [{ name, tasks, finished, arms, comparisons: compare(armsIn(own), finished) }];
  });
  const [control, ...others] = armsIn(counted).map(({ name, runs }) => ({ name, solved: byTask(runs, "solved") }));
  const losses = others.flatMap(({ name: arm, solved: own }) =>
    [...(own ?? [])]
      .map(([task, solved]) => ({ task, arm, solved, control: control?.solved?.get(task) ?? 0 }))
      .filter((one) => one.solved < one.control),
  );
  const { agent, model } = suite.worker;
  const report = {
    ...{ name: suite.name, frozenAt: at, pins, worker: { agent, model }, repeats: suite.repeats },
    scripted: (suite.scripted ?? !model) || isUniform(gradedIn(results)),
    runs: tallyOf(results),
    arms: suite.arms.map((arm) => ({ ...arm, invalid: invalid.get(arm.name) ?? null })),
    ...{ sets, losses, results },
  };
  return { ...report, caveats: caveatsOf(report, counted) };
}

const gradedIn = (results: readonly RunResult[]): Graded[] =>
  results.flatMap((result) => (result.status === "solved" || result.status === "failed" ? result : []));

/** No real model uses the same number of tokens for every call. */
function isUniform(runs: readonly Graded[]): boolean {
  const sizes = runs.flatMap(({ tokens, turns }) => (tokens && turns ? tokens / turns : []));
  return sizes.length >= 4 && new Set(sizes).size === 1;
}

function caveatsOf({ scripted, arms, sets }: Omit<CampaignReport, "caveats">, counted: readonly RunResult[]): string[] {
  const [all, open] = [sets[0], counted.filter((run) => !isFinal(run)).length];
  const models = [...new Set(gradedIn(counted).flatMap(({ model }) => model ?? []))].sort();
  const repeated = arms.flatMap(({ name }) => {
    const errors = counted.reduce((sum, run) => sum + (run.arm === name ? run.errors : 0), 0);
    return errors > 0 ? `${errors} in ${name}` : [];
  });
  // One set decides, or chance would get three tries.
  const hasClaim = all?.comparisons.some(({ claim }) => claim);
  return [
    scripted &&
      "The model is scripted. These runs test only the harness, and say nothing of whether Surefoot helps a real model.",
    ...arms.map(({ name, invalid }) => invalid && `The arm ${name} is invalid, and has no figures. ${invalid}`),
    open > 0 && `${open} of ${counted.length} runs have no result yet. A set that is not finished supports no claim.`,
    !hasClaim &&
      `As a whole, this sample supports no claim that an arm is better or worse${(all?.tasks ?? 0) < 8 ? ": fewer than eight tasks hardly can" : ""}. That does not show them to be equal.`,
    models.length > 1 && `More than one model answered: ${models.join(", ")}.`,
    repeated.length > 0 &&
      `Infrastructure errors: ${repeated.join(", ")}. What those tries spent is not in the figures.`,
  ].flatMap((caveat) => caveat || []);
}
