/** One number for each file, or each chunk, of a view. */
export type Scores = Float32Array;

export function add(scores: Scores, at: number, amount: number): void {
  scores[at] = (scores[at] ?? 0) + amount;
}

// A command runs once, so its loops start out interpreted. The few below are shared, and so are compiled only once.

export function addToEach(scores: Scores, places: Int32Array, amount: number): void {
  for (let at = 0; at < places.length; at++) {
    const place = places[at] ?? 0;
    scores[place] = (scores[place] ?? 0) + amount;
  }
}

/** Adds `weight` times each value, and times the same place of `factors` if they are given. Returns `scores`. */
export function addWeighted(scores: Scores, values: Scores, weight: number, factors?: Scores): Scores {
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (value) scores[at] = (scores[at] ?? 0) + value * weight * (factors ? (factors[at] ?? 0) : 1);
  }
  return scores;
}

export function countAmong(places: Int32Array, marked: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < places.length; at++) count += marked[places[at] ?? 0] ?? 0;
  return count;
}

export function raise(scores: Scores, at: number, least: number): void {
  if (least > (scores[at] ?? 0)) scores[at] = least;
}

export function highest(scores: Scores, from = 0, to = scores.length): number {
  let most = 0;
  for (let at = from; at < to; at++) if ((scores[at] ?? 0) > most) most = scores[at] ?? 0;
  return most;
}

/** The places of the `count` highest scores above zero. Ties go to the earlier place, and so to the earlier path. */
export function leaders(scores: Scores, count: number): number[] {
  const least = count < scores.length ? (scores.toSorted().at(-count) ?? 0) : 0;
  const places: number[] = [];
  for (let at = 0; at < scores.length; at++) if (scores[at] && (scores[at] ?? 0) >= least) places.push(at);
  return places.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0)).slice(0, count);
}

/** Shares that add up to 1, each in proportion to e to the power of its score. */
export function softmax(scores: readonly number[]): number[] {
  const most = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  const powers = scores.map((score) => Math.exp(score - most));
  const total = sum(powers);
  return powers.map((power) => power / total);
}

export function sum(numbers: { reduce(add: (a: number, b: number) => number, start: number): number }): number {
  return numbers.reduce(plus, 0);
}

function plus(a: number, b: number): number {
  return a + b;
}

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
