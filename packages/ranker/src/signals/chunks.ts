import { scoreChunks } from "../inquiry.js";
import { highest } from "../scores.js";
import type { Signal } from "./signal.js";

/** A file's three best chunks: words that meet in one definition say more than the same words far apart. */
export const chunks: Signal = {
  name: "chunks",
  scale: "relative",
  measure({ view, chunks: scores }) {
    const values = Float32Array.from(view.files, (file) => {
      let [first, second, third] = [0, 0, 0];
      for (let at = file.firstChunk; at < file.firstChunk + file.chunks; at++) {
        const score = scores[at] ?? 0;
        third = Math.max(third, Math.min(second, score));
        second = Math.max(second, Math.min(first, score));
        first = Math.max(first, score);
      }
      return first + second / 2 + third / 3;
    });
    return { values };
  },
};

/** The one chunk that best matches the title. */
export const titleChunk: Signal = {
  name: "titleChunk",
  scale: "relative",
  measure({ view, terms }) {
    const scores = scoreChunks(
      view,
      terms.filter(({ inTitle }) => inTitle),
    );
    return {
      values: Float32Array.from(view.files, ({ firstChunk, chunks }) =>
        highest(scores.subarray(firstChunk, firstChunk + chunks)),
      ),
    };
  },
};
