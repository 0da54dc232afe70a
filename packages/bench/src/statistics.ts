import { unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";

/** A figure, and its 95% bootstrap interval over tasks. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The sum of the first numbers over the sum of the second, with a percentile interval. Resampling is seeded. */
export function bootstrap(pairs: readonly (readonly [number, number])[], resamples: number): Estimate {
  const of = (pick: (at: number) => number): number => {
    let above = 0;
    let below = 0;
    for (let at = 0; at < pairs.length; at++) {
      const [a = 0, b = 0] = pairs[pick(at)] ?? [];
      above += a;
      below += b;
    }
    return above / below;
  };
  const random = xoroshiro128plus(1);
  const draws = Float64Array.from({ length: resamples }, () =>
    of(() => unsafeUniformIntDistribution(0, pairs.length - 1, random)),
  ).sort();
  return { value: of((at) => at), low: draws[resamples * 0.025] ?? 0, high: draws[resamples * 0.975] ?? 0 };
}

/**
 * The two-sided p of Wilcoxon's signed-rank test, over every way of giving signs to the ranks. Zeros are dropped, and
 * ties share their ranks. On differences of -1, 0 and 1 it is McNemar's exact test.
 */
export function signedRankTest(differences: readonly number[]): number {
  // A third less a ninth must tie with two ninths.
  const signed = differences.map((one) => Math.round(one * 1e9)).filter(Boolean);
  const sizes = signed.map(Math.abs).sort((a, b) => a - b);
  // Twice the rank, which is a whole number even for a tie.
  const rankOf = (one: number): number => sizes.indexOf(Math.abs(one)) + sizes.lastIndexOf(Math.abs(one)) + 2;
  const sumOf = (sign: number): number => signed.reduce((sum, one) => sum + (one * sign > 0 ? rankOf(one) : 0), 0);
  const smaller = Math.min(sumOf(1), sumOf(-1));
  const chances = new Float64Array(smaller + 1);
  chances[0] = 1;
  for (const rank of sizes.map(rankOf))
    for (let sum = smaller; sum >= 0; sum--)
      chances[sum] = ((chances[sum] ?? 0) + (sum >= rank ? (chances[sum - rank] ?? 0) : 0)) / 2;
  return Math.min(1, 2 * chances.reduce((a, b) => a + b));
}

/** Holm's correction, for making all of these tests at once. The order is kept. */
export function holm(ps: readonly number[]): number[] {
  const sorted = ps.toSorted((a, b) => a - b);
  return ps.map((p) =>
    Math.min(1, Math.max(...sorted.map((other, at) => (other <= p ? other * (ps.length - at) : 0)))),
  );
}
