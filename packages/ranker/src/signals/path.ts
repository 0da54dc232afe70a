import { words } from "@surefoot/indexer";
import { rarity, saturation } from "../bm25.js";
import { wordWeight } from "../query/common-words.js";
import { add, sum } from "../scores.js";
import { listed, noScores, type Signal } from "./signal.js";

/** BM25 of the words in a file's path. */
export const path: Signal = {
  name: "path",
  scale: "relative",
  nominates: true,
  measure(inquiry) {
    const { view, terms } = inquiry;
    const known = new Map<string, string[]>();
    const wordsOf = (part: string): string[] => known.get(part) ?? known.set(part, words(part)).get(part) ?? [];
    const paths = view.files.map(
      (file) =>
        new Set(
          file.path
            .replace(/\.\w+$/, "")
            .split("/")
            .flatMap(wordsOf),
        ),
    );
    const holders = new Map(terms.map(({ word }): [string, number[]] => [word, []]));
    paths.forEach((found, file) => {
      for (const word of found) holders.get(word)?.push(file);
    });

    const values = noScores(inquiry);
    const average = sum(paths.map(({ size }) => size)) / paths.length;
    const worthOf = ({ word, weight }: (typeof terms)[number]): number =>
      weight * rarity(holders.get(word)?.length ?? 0, paths.length);
    for (const term of terms) {
      for (const file of holders.get(term.word) ?? [])
        add(values, file, worthOf(term) * saturation(1, (paths[file]?.size ?? 0) / average));
    }
    const reason = (file: number): string | undefined => {
      const found = terms
        .filter(({ word }) => paths[file]?.has(word) && wordWeight(word) === 1)
        .sort((a, b) => worthOf(b) - worthOf(a));
      return found.length > 0
        ? `path matches ${listed(
            found.map(({ spelled }) => spelled),
            2,
          )}`
        : undefined;
    };
    return { values, reason };
  },
};
