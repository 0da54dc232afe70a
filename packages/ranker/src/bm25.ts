/** How much it says that a term is in `found` of `total` documents. */
export function rarity(found: number, total: number): number {
  return Math.log(1 + (total - found + 0.5) / (found + 0.5));
}

/** BM25's worth, below 1, of `count` occurrences in a document `relativeLength` times as long as the average. */
export function saturation(count: number, relativeLength: number, k1 = 1.2, b = 0.75): number {
  return count / (count + k1 * (1 - b + b * relativeLength));
}
