import { unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";

const RESAMPLES = 2000;

/** A figure, and its 95% bootstrap interval over tasks. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** Percentages. */
export interface Accuracy {
  /** The share of tasks with every gold file first, and with every gold file in the top five. */
  readonly acc1: Estimate;
  readonly acc5: Estimate;
  /** The share of all gold files that are in their task's top ten. */
  readonly recall10: Estimate;
}

/** Where each of a task's gold files was ranked, from 1, or `null` if it was not in the top ten. */
export type Ranks = readonly (number | null)[];

export function ranksOf(gold: readonly { path: string }[], ranked: readonly string[]): Ranks {
  return gold.map(({ path }) => ranked.slice(0, 10).indexOf(path) + 1 || null);
}

export function allWithin(ranks: Ranks, k: number): boolean {
  return ranks.every((rank) => rank !== null && rank <= k);
}

export function accuracy(tasks: readonly Ranks[]): Accuracy {
  const within = (k: number): Estimate => ratio(tasks.map((ranks) => [allWithin(ranks, k) ? 100 : 0, 1]));
  const recall10 = ratio(tasks.map((ranks) => [100 * ranks.filter((rank) => rank !== null).length, ranks.length]));
  return { acc1: within(1), acc5: within(5), recall10 };
}

/** The sum of the first numbers over the sum of the second. Resampling is seeded, so a run can be repeated exactly. */
export function ratio(pairs: readonly (readonly [number, number])[]): Estimate {
  const of = (pick: (at: number) => number): number => {
    let above = 0;
    let below = 0;
    for (let at = 0; at < pairs.length; at++) {
      const [a = 0, b = 0] = pairs[pick(at)] ?? [];
      above += a;
      below += b;
    }
    return Math.round((10 * above) / below) / 10;
  };
  const random = xoroshiro128plus(1);
  const draws = Float64Array.from({ length: RESAMPLES }, () =>
    of(() => unsafeUniformIntDistribution(0, pairs.length - 1, random)),
  ).sort();
  return { value: of((at) => at), low: draws[RESAMPLES * 0.025] ?? 0, high: draws[RESAMPLES * 0.975] ?? 0 };
}

/** Results by language, then (if there are several) all but Python's, which published figures set apart, then all. */
export function byLanguage<T extends { language: string }>(results: readonly T[]): [name: string, results: T[]][] {
  const languages = [...new Set(results.map(({ language }) => language))].sort();
  const groups = languages.map((name): [string, T[]] => [name, results.filter(({ language }) => language === name)]);
  if (languages.length > 2 && languages.includes("python"))
    groups.push(["not python", results.filter(({ language }) => language !== "python")]);
  if (languages.length > 1) groups.push(["all", [...results]]);
  return groups;
}
