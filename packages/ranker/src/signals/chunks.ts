import type { Inquiry } from "../inquiry.js";
import { highest, type Scores } from "../scores.js";
import { noScores, type Signal } from "./signal.js";

/** A file's three best chunks: words that meet in one definition say more than the same words far apart. */
export const chunks: Signal = {
  name: "chunks",
  scale: "relative",
  measure: (inquiry) => ({ values: perFile(inquiry, (from, to) => bestThree(inquiry.chunks, from, to)) }),
};

/** The one chunk that best matches the title. */
export const titleChunk: Signal = {
  name: "titleChunk",
  scale: "relative",
  measure: (inquiry) => ({ values: perFile(inquiry, (from, to) => highest(inquiry.titleChunks, from, to)) }),
};

function perFile(inquiry: Inquiry, value: (firstChunk: number, end: number) => number): Scores {
  const values = noScores(inquiry);
  inquiry.view.files.forEach(({ index, firstChunk, chunks: count }) => {
    values[index] = value(firstChunk, firstChunk + count);
  });
  return values;
}

function bestThree(scores: Scores, from: number, to: number): number {
  let first = 0;
  let second = 0;
  let third = 0;
  for (let at = from; at < to; at++) {
    const score = scores[at] ?? 0;
    if (score <= third) continue;
    third = Math.min(second, score);
    second = Math.max(second, Math.min(first, score));
    first = Math.max(first, score);
  }
  return first + second / 2 + third / 3;
}
