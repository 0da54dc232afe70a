import { judge, MODEL, type Weights, weigh } from "@surefoot/ranker/internal/fitting";
import { allWithin, type Ranks } from "../locate/metrics.js";
import { fitFiles } from "./fit-model.js";
import type { Sample } from "./samples.js";

/** The held-out figures over all tasks, with one signal given no weight. Signals that build on it still see it. */
export interface Ablation {
  /** `null` for the whole model. */
  readonly without: string | null;
  readonly acc1: number;
  readonly acc5: number;
  /** The mean of minus the log of a gold file's chance against its rivals. Lower is better, and it is less noisy. */
  readonly loss: number;
}

export function ablate(samples: readonly Sample[], folds: readonly (readonly string[])[]): Ablation[] {
  return [null, ...Object.keys(samples[0]?.evidence.signals ?? {})].map((without) => {
    const outcomes = folds.flatMap((repos) => {
      const files = fitFiles(
        samples.filter(({ task }) => !repos.includes(task.repo)),
        without ? [without] : [],
      );
      return samples
        .filter(({ task }) => repos.includes(task.repo))
        .map((sample) => ({
          ranks: ranksIn(judge(sample.evidence, { ...MODEL, files }).ranked, sample),
          losses: lossOf(sample, files),
        }));
    });
    const within = (k: number): number =>
      Math.round((1000 * outcomes.filter(({ ranks }) => allWithin(ranks, k)).length) / outcomes.length) / 10;
    return {
      without,
      acc1: within(1),
      acc5: within(5),
      loss: Number(mean(outcomes.flatMap(({ losses }) => losses)).toFixed(4)),
    };
  });
}

export function ranksIn(ranked: readonly { file: number }[], { gold }: Sample): Ranks {
  const top = ranked.slice(0, 10).map(({ file }) => file);
  return gold.map((file) => top.indexOf(file) + 1 || null);
}

/** None, if no gold file is a candidate. */
function lossOf({ files: { winners, rivals } }: Sample, weights: Weights): number[] {
  const against = rivals.reduce((sum, rival) => sum + Math.exp(weigh(weights, rival)), 0);
  return winners.length > 0
    ? [mean(winners.map((winner) => Math.log1p(against / Math.exp(weigh(weights, winner)))))]
    : [];
}

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}
