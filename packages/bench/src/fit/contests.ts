import type { Features, Weights } from "@surefoot/ranker/internal/fitting";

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
  /** Features that get no weight. */
  readonly leftOut?: readonly string[];
}

/** The linear weights that minimise the softmax loss of the contests. The loss is convex, and Adam descends it. */
export function fitWeights(contests: readonly Contest[], { positive, penalty, steps, leftOut }: FitSettings): Weights {
  const all = [...new Set(contests.flatMap(({ winners, rivals }) => Object.keys({ ...winners[0], ...rivals[0] })))];
  const names = all.filter((name) => !leftOut?.includes(name));
  const total = contests.reduce((sum, { weight }) => sum + weight, 0);
  const matrix = (rows: readonly Features[]): Float64Array =>
    new Float64Array(rows.flatMap((row) => names.map((name) => row[name] ?? 0)));
  const packed = contests.map(({ winners, rivals, weight }) => ({
    winners: matrix(winners),
    rivals: matrix(rivals),
    weight: weight / total,
  }));
  let weights = new Float64Array(names.length);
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

/** Each matrix holds its rows one after another. */
function addSlope(
  slope: Float64Array,
  weights: Float64Array,
  contest: { winners: Float64Array; rivals: Float64Array; weight: number },
): void {
  const { winners, rivals, weight } = contest;
  const [own, others] = [strengthsOf(winners, weights), strengthsOf(rivals, weights)];
  const against = others.reduce((sum, strength) => sum + strength, 0);
  const shares = own.map((strength) => weight / own.length / (strength + against));
  addRows(slope, winners, shares, -against);
  addRows(
    slope,
    rivals,
    others,
    shares.reduce((sum, share) => sum + share, 0),
  );
}

function strengthsOf(rows: Float64Array, weights: Float64Array): number[] {
  const strengths: number[] = [];
  for (let start = 0; start < rows.length; start += weights.length) {
    let score = 0;
    for (let at = 0; at < weights.length; at++) score += (weights[at] ?? 0) * (rows[start + at] ?? 0);
    strengths.push(Math.exp(score));
  }
  return strengths;
}

function addRows(sum: Float64Array, rows: Float64Array, factors: readonly number[], scale: number): void {
  for (let row = 0; row < factors.length; row++) {
    const [factor, start] = [scale * (factors[row] ?? 0), row * sum.length];
    for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] ?? 0) + factor * (rows[start + at] ?? 0);
  }
}
