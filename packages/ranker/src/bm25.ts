/** How much it says that a term is in `found` of `total` documents. */
export function rarity(found: number, total: number): number {
  return Math.log(1 + (total - found + 0.5) / (found + 0.5));
}

/** BM25's worth, below 1, of `count` occurrences in a document `relativeLength` times as long as the average. */
export function saturation(count: number, relativeLength: number, k1 = 1.2, b = 0.75): number {
  return count / (count + k1 * (1 - b + b * relativeLength));
}

/** Where a term is, how often it is in each place, and how long each place is. */
export interface Occurrences {
  readonly places: Int32Array;
  readonly counts: Int32Array;
  readonly lengths: Int32Array;
}

/** Adds a term's BM25 to the score of each place that has it. */
export function addTerm(
  scores: Float32Array,
  { places, counts, lengths }: Occurrences,
  worth: number,
  averageLength: number,
  k1 = 1.2,
  b = 0.75,
): void {
  const fixed = k1 * (1 - b);
  const perWord = (k1 * b) / averageLength;
  for (let at = 0; at < places.length; at++) {
    const place = places[at] ?? 0;
    const count = counts[at] ?? 0;
    scores[place] = (scores[place] ?? 0) + (worth * count) / (count + fixed + perWord * (lengths[at] ?? 0));
  }
}

/** The numbers at some places. */
export function pick(numbers: Int32Array, places: Int32Array): Int32Array {
  const picked = new Int32Array(places.length);
  for (let at = 0; at < places.length; at++) picked[at] = numbers[places[at] ?? 0] ?? 0;
  return picked;
}
