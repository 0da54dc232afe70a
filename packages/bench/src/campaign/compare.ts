// The unit is the task. Its repeats are averaged first, since they are no independent evidence.
import { bootstrap, holm, signedRankTest } from "../statistics.js";
import type { RunResult } from "./results.js";

const RESAMPLES = 10_000;
export const SIGNIFICANCE = 0.05;

export type Graded = Extract<RunResult, { status: "solved" | "failed" }>;

/** So many of the measures come first and are shares, from 0 to 1. The others are for one run. */
const SHARES = 3;
const MEASURES = {
  solved: ({ status }) => Number(status === "solved"),
  falseAcceptance: ({ status, verdict }) => Number(status === "failed" && verdict === "accepted"),
  falseFinish: ({ status, saidDone }) => Number(status === "failed" && saidDone),
  tokens: ({ tokens }) => tokens,
  dollars: ({ dollars }) => dollars,
  seconds: ({ seconds }) => seconds,
} satisfies Record<string, (run: Graded) => number | null>;

export type Measure = keyof typeof MEASURES;
const NAMES = Object.keys(MEASURES) as Measure[];

/** A mean over tasks, and its 95% bootstrap interval. Tasks that all agree give the bootstrap nothing to go on. */
export interface Mean {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
}

export interface Comparison {
  readonly arm: string;
  readonly measure: Measure;
  /** How many tasks both the arm and the control have a result for. */
  readonly tasks: number;
  /** The arm less the control. */
  readonly difference: Mean | null;
  readonly p: number | null;
  /** Corrected for all of its set's comparisons. */
  readonly adjustedP: number | null;
  /** `null` if the sample supports neither. */
  readonly claim: "better" | "worse" | null;
}

/** Each task's mean, or `null` if any run's figure is not known. */
export function byTask(runs: readonly Graded[], measure: Measure): Map<string, number> | null {
  const values = new Map<string, number[]>();
  for (const run of runs) {
    const value = MEASURES[measure](run);
    if (value === null) return null;
    values.set(run.task, [...(values.get(run.task) ?? []), value]);
  }
  const sorted = [...values].sort(([a], [b]) => (a < b ? -1 : 1));
  return new Map(sorted.map(([task, own]) => [task, own.reduce((a, b) => a + b) / own.length]));
}

function meanOf(values: readonly number[]): Mean | null {
  const [first] = values;
  if (first === undefined) return null;
  if (values.every((value) => Math.abs(value - first) < 1e-9)) return { value: first, low: null, high: null };
  return bootstrap(
    values.map((value) => [value, 1]),
    RESAMPLES,
  );
}

/** Never, or always, gets Clopper and Pearson's exact interval. */
function shareOf(values: readonly number[]): Mean | null {
  const [mean, edge] = [meanOf(values), (SIGNIFICANCE / 2) ** (1 / values.length)];
  if (mean?.value === 0) return { value: 0, low: 0, high: 1 - edge };
  return mean?.value === 1 ? { value: 1, low: edge, high: 1 } : mean;
}

export function figuresOf(runs: readonly Graded[]): Record<Measure, Mean | null> {
  const figures = NAMES.map((measure, at) => [
    measure,
    (at < SHARES ? shareOf : meanOf)([...(byTask(runs, measure)?.values() ?? [])]),
  ]);
  return Object.fromEntries(figures);
}

/** Sets each arm against the first. A look at a campaign that is not finished supports no claim. */
export function compare(
  [control, ...others]: readonly { name: string; runs: readonly Graded[] }[],
  isFinished: boolean,
): Comparison[] {
  const tests = others.flatMap(({ name: arm, runs }) =>
    NAMES.map((measure) => {
      const base = byTask(control?.runs ?? [], measure);
      const differences = [...(byTask(runs, measure) ?? [])].flatMap(([task, value]) =>
        base?.has(task) ? value - (base.get(task) ?? 0) : [],
      );
      const p = differences.length > 0 ? signedRankTest(differences) : null;
      return { arm, measure, tasks: differences.length, difference: meanOf(differences), p };
    }),
  );
  const made = tests.filter(({ p }) => p !== null);
  const adjusted = holm(made.map(({ p }) => p ?? 1));
  return tests.map((test) => {
    const adjustedP = adjusted[made.indexOf(test)] ?? null;
    // The test is of ranks, so one huge task could take the mean the other way. The interval has to agree.
    const mean = test.difference?.value ?? 0;
    const [low, high] = [test.difference?.low ?? mean, test.difference?.high ?? mean];
    const isShown = isFinished && adjustedP !== null && adjustedP < SIGNIFICANCE && low * high > 0;
    return {
      ...test,
      adjustedP,
      claim: !isShown ? null : low > 0 === (test.measure === "solved") ? "better" : "worse",
    };
  });
}
