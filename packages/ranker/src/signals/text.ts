import { rarity, saturation } from "../bm25.js";
import type { Inquiry, TermMatch } from "../inquiry.js";
import { wordWeight } from "../query/common-words.js";
import { add, type Scores, sum } from "../scores.js";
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
      return best.length > 0
        ? `mentions ${listed(
            best.map(({ spelled }) => spelled),
            4,
          )}`
        : undefined;
    };
    return { values: scoreFiles(inquiry, inquiry.terms), reason };
  },
};

/** The same for the title alone, which a long log in the body would otherwise drown. */
export const title: Signal = {
  name: "title",
  scale: "relative",
  measure: (inquiry) => ({
    values: scoreFiles(
      inquiry,
      inquiry.terms.filter(({ inTitle }) => inTitle),
    ),
  }),
};

/** Words that at most three source files have: an option's name, or a word of an error message. */
export const rareWords: Signal = {
  name: "rareWords",
  scale: "relative",
  measure(inquiry) {
    const values = noScores(inquiry);
    for (const { weight, text } of inquiry.terms) {
      const sources = text.files.filter((file) => inquiry.roles[file] === "source").length;
      if (sources <= 3) for (const file of text.files) add(values, file, sources > 0 ? weight / sources : 0);
    }
    return { values };
  },
};

/** Rarity and length are also judged among the files that count in full, so that a thousand translations skew them less. */
function scoreFiles(inquiry: Inquiry, terms: readonly TermMatch[]): Scores {
  const { files } = inquiry.view;
  const values = noScores(inquiry);
  const inFull = files.filter(({ index }) => inquiry.standing[index] === 1);
  const average = sum(inFull.map((file) => file.words)) / inFull.length || 1000;
  for (const { weight, text } of terms) {
    const amongFull = rarity(text.files.filter((file) => inquiry.standing[file] === 1).length, inFull.length);
    const worth = weight * (amongFull + rarity(text.files.length, files.length));
    text.files.forEach((file, at) => {
      add(values, file, worth * saturation(text.fileCounts[at] ?? 0, (files[file]?.words ?? 0) / average, 2, 0.9));
    });
  }
  return values;
}
