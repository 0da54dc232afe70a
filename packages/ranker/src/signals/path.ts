import { rarity, saturation } from "../bm25.js";
import type { TermMatch } from "../inquiry.js";
import { wordWeight } from "../query/common-words.js";
import { spellings } from "../query/terms.js";
import { add } from "../scores.js";
import { listed, noScores, type Signal } from "./signal.js";

/** BM25 of the words in a file's path. */
export const path: Signal = {
  name: "path",
  scale: "relative",
  nominates: true,
  measure(inquiry) {
    const { terms } = inquiry;
    const { files } = inquiry.view;
    const holders = new Map(terms.map(({ word }): [string, number[]] => [word, []]));
    let allWords = 0;
    files.forEach(({ index, pathWords }) => {
      allWords += pathWords.length;
      for (let at = 0; at < pathWords.length; at++) holders.get(pathWords[at] ?? "")?.push(index);
    });

    const values = noScores(inquiry);
    const worthOf = ({ word, weight }: TermMatch): number =>
      weight * rarity(holders.get(word)?.length ?? 0, files.length);
    for (const term of terms) {
      const worth = worthOf(term);
      holders.get(term.word)?.forEach((file) => {
        add(values, file, worth * saturation(1, ((files[file]?.pathWords.length ?? 0) * files.length) / allWords));
      });
    }
    const reason = (file: number): string | undefined => {
      // A word that half of the paths have, such as the project's name, explains nothing.
      const isTelling = (word: string): boolean =>
        wordWeight(word) === 1 && (holders.get(word)?.length ?? 0) * 2 <= files.length + 1;
      const found = terms.filter(({ word }) => files[file]?.pathWords.includes(word) && isTelling(word));
      found.sort((a, b) => worthOf(b) - worthOf(a));
      return found.length > 0 ? `path matches ${listed(spellings(found), 2)}` : undefined;
    };
    return { values, reason };
  },
};
