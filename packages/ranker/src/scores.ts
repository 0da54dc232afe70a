/** One number for each file, or each chunk, of a view. */
export type Scores = Float32Array;

export function add(scores: Scores, at: number, amount: number): void {
  scores[at] = (scores[at] ?? 0) + amount;
}

export function raise(scores: Scores, at: number, least: number): void {
  if (least > (scores[at] ?? 0)) scores[at] = least;
}

export function highest(scores: ArrayLike<number>): number {
  let most = 0;
  for (let at = 0; at < scores.length; at++) most = Math.max(most, scores[at] ?? 0);
  return most;
}

/** The places of the `count` highest scores above zero. Ties go to the earlier place, and so to the earlier path. */
export function leaders(scores: ArrayLike<number>, count: number): number[] {
  const places: number[] = [];
  for (let at = 0; at < scores.length; at++) if ((scores[at] ?? 0) > 0) places.push(at);
  return places.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0)).slice(0, count);
}

/** Shares that add up to 1, each in proportion to e to the power of its score. */
export function softmax(scores: readonly number[]): number[] {
  const most = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  const powers = scores.map((score) => Math.exp(score - most));
  const total = sum(powers);
  return powers.map((power) => power / total);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
