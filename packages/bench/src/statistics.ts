import { unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";

/** A figure, and its 95% bootstrap interval over tasks. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

let drawn = { size: 0, places: new Uint32Array() };

/** Seeded, so every figure of a report has the same ones. Drawing them takes far longer than using them. */
function placesFor(size: number, resamples: number): Uint32Array {
  if (drawn.size !== size || drawn.places.length !== size * resamples) {
    const random = xoroshiro128plus(1);
    drawn = {
      size,
      places: new Uint32Array(size * resamples).map(() => unsafeUniformIntDistribution(0, size - 1, random)),
    };
  }
  return drawn.places;
}

/** The sum of the first numbers over the sum of the second, with a percentile interval. */
export function bootstrap(pairs: readonly (readonly [number, number])[], resamples: number): Estimate {
  const [size, places] = [pairs.length, placesFor(pairs.length, resamples)];
  const of = (pick: (at: number) => number): number => {
    let above = 0;
    let below = 0;
    for (let at = 0; at < size; at++) {
      const pair = pairs[pick(at)];
      above += pair?.[0] ?? 0;
      below += pair?.[1] ?? 0;
    }
    return above / below;
  };
  const draws = new Float64Array(resamples).map((_, draw) => of((at) => places[draw * size + at] ?? 0)).sort();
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
