import type { Features, Weights } from "@surefoot/ranker/fitting";

/** Each winner should outscore all the rivals. Winners do not compete with each other. */
export interface Contest {
  readonly winners: readonly Features[];
  readonly rivals: readonly Features[];
  readonly weight: number;
}

/** A yes-or-no example is a contest against a score of zero, which makes the fit a logistic regression. */
export function yesOrNo(features: Features, answer: boolean, weight = 1): Contest {
  return answer ? { winners: [features], rivals: [{}], weight } : { winners: [{}], rivals: [features], weight };
}

export interface FitSettings {
  /** Keep every weight at zero or above, so that more evidence never lowers a score. */
  readonly positive?: boolean;
  /** The cost of a weight's square. */
  readonly penalty: number;
  readonly steps: number;
}

/** The linear weights that minimise the softmax loss of the contests. The loss is convex, and Adam descends it. */
export function fitWeights(contests: readonly Contest[], { positive, penalty, steps }: FitSettings): Weights {
  const names = [...new Set(contests.flatMap(({ winners, rivals }) => Object.keys({ ...winners[0], ...rivals[0] })))];
  const total = contests.reduce((sum, { weight }) => sum + weight, 0);
  const vectors = (rows: readonly Features[]): number[][] => rows.map((row) => names.map((name) => row[name] ?? 0));
  const packed = contests.map(({ winners, rivals, weight }) => ({
    winners: vectors(winners),
    rivals: vectors(rivals),
    weight: weight / total,
  }));
  let weights = names.map(() => 0);
  let drift = weights;
  let spread = weights;
  for (let step = 1; step <= steps; step++) {
    const slope = weights.map((weight) => 2 * penalty * weight);
    for (const contest of packed) addSlope(slope, weights, contest);
    drift = drift.map((old, at) => 0.9 * old + 0.1 * (slope[at] ?? 0));
    spread = spread.map((old, at) => 0.99 * old + 0.01 * (slope[at] ?? 0) ** 2);
    const rate = (0.2 * (1 - step / steps) * Math.sqrt(1 - 0.99 ** step)) / (1 - 0.9 ** step);
    weights = weights.map((old, at) =>
      Math.max(positive ? 0 : -Infinity, old - (rate * (drift[at] ?? 0)) / (Math.sqrt(spread[at] ?? 0) + 1e-8)),
    );
  }
  return Object.fromEntries(names.map((name, at) => [name, Math.round((weights[at] ?? 0) * 100) / 100 || 0]));
}

type Vector = readonly number[];

function addSlope(
  slope: number[],
  weights: Vector,
  contest: { winners: Vector[]; rivals: Vector[]; weight: number },
): void {
  const { winners, rivals, weight } = contest;
  const strengths = rivals.map((rival) => Math.exp(dot(weights, rival)));
  const against = strengths.reduce((sum, strength) => sum + strength, 0);
  let pull = 0;
  for (const winner of winners) {
    const share = weight / winners.length / (Math.exp(dot(weights, winner)) + against);
    addScaled(slope, winner, -share * against);
    pull += share;
  }
  for (const [at, rival] of rivals.entries()) addScaled(slope, rival, pull * (strengths[at] ?? 0));
}

function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

function addScaled(sum: number[], vector: Vector, factor: number): void {
  for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] ?? 0) + factor * (vector[at] ?? 0);
}
