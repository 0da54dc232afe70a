import { addTerm, pick, rarity } from "../bm25.js";
import type { Inquiry, TermMatch } from "../inquiry.js";
import { wordWeight } from "../query/common-words.js";
import { spellings } from "../query/terms.js";
import { addToEach, countAmong, type Scores, sum } from "../scores.js";
import { listed, noScores, type Signal } from "./signal.js";

/** BM25 of whole files. */
export const text: Signal = {
  name: "text",
  scale: "relative",
  measure(inquiry) {
    const reason = (file: number): string | undefined => {
      const found = inquiry.terms.filter(({ text }) => text.files.includes(file));
      const telling = found.filter(({ word }) => wordWeight(word) === 1);
      const worth = ({ weight, text }: TermMatch): number =>
        weight * rarity(text.files.length, inquiry.view.files.length);
      const best = (telling.length > 0 ? telling : found).sort((a, b) => worth(b) - worth(a));
      return best.length > 0 ? `mentions ${listed(spellings(best.slice(0, 12)), 4)}` : undefined;
    };
    return { values: scoreFiles(inquiry, inquiry.terms), reason };
  },
};

/** The same for the first few sentences, which a long log further down would otherwise drown. */
export const opening: Signal = {
  name: "opening",
  scale: "relative",
  measure: (inquiry) => ({
    values: scoreFiles(
      inquiry,
      inquiry.terms.filter(({ isEarly }) => isEarly),
    ),
  }),
};

/** The same with rarity counting twice over, so that a few telling words outweigh many ordinary ones. */
export const keyWords: Signal = {
  name: "keyWords",
  scale: "relative",
  measure: (inquiry) => ({ values: scoreFiles(inquiry, inquiry.terms, 2) }),
};

/** Words that at most three source files have: an option's name, or a word of an error message. */
export const rareWords: Signal = {
  name: "rareWords",
  scale: "relative",
  measure(inquiry) {
    const values = noScores(inquiry);
    const isSource = new Uint8Array(inquiry.roles.map((role) => Number(role === "source")));
    for (const { weight, text } of inquiry.terms) {
      const sources = countAmong(text.files, isSource);
      if (sources > 0 && sources <= 3) addToEach(values, text.files, weight / sources);
    }
    return { values };
  },
};

/** Rarity and length are also judged among the files that count in full, so that a thousand translations skew them less. */
function scoreFiles(inquiry: Inquiry, terms: readonly TermMatch[], power = 1): Scores {
  const { files } = inquiry.view;
  const values = noScores(inquiry);
  // A standing below 1 is rounded down to 0.
  const isFull = new Uint8Array(inquiry.standing);
  const words = new Int32Array(files.map((file) => file.words));
  const inFull = sum(isFull);
  const average = sum(words.filter((_, file) => isFull[file])) / inFull || 1000;
  for (const { weight, text } of terms) {
    const worth =
      weight * (rarity(countAmong(text.files, isFull), inFull) + rarity(text.files.length, files.length)) ** power;
    addTerm(
      values,
      { places: text.files, counts: text.fileCounts, lengths: pick(words, text.files) },
      worth,
      average,
      2,
      0.9,
    );
  }
  return values;
}
