import { bootstrap, type Estimate } from "../statistics.js";

const RESAMPLES = 2000;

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

/** The sum of the first numbers over the sum of the second, to one decimal. */
export function ratio(pairs: readonly (readonly [number, number])[]): Estimate {
  const { value, low, high } = bootstrap(pairs, RESAMPLES);
  const round = (number: number): number => Math.round(10 * number) / 10;
  return { value: round(value), low: round(low), high: round(high) };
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
