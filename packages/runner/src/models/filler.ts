const WHO = ["The baker", "A clerk", "The night guard", "Our neighbour", "The gardener", "A driver", "The cook"];
const DID = ["painted", "moved", "counted", "mended", "cleaned"];
const WHAT = ["the chairs", "some boxes", "the old fence", "a ladder", "the windows", "the lamps"];
const WHEN = [
  "before lunch",
  "after the rain",
  "on Monday",
  "in the evening",
  "last spring",
  "at dawn",
  "in a hurry",
  "again",
  "with care",
  "alone",
  "by hand",
];
/** In the usual vocabularies. The provider's own count is what is reported. */
const TOKENS_PER_LINE = 10.5;

/** Dull lines of about this many tokens. The same seed gives the same ones. */
export function filler(tokens: number, seed: number): string {
  return Array.from({ length: Math.max(1, Math.round(tokens / TOKENS_PER_LINE)) }, (_, line) =>
    [WHO, DID, WHAT, WHEN]
      .map((words) => words[(line + seed) % words.length])
      .join(" ")
      .concat("."),
  ).join("\n");
}
