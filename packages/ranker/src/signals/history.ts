import { rarity, saturation } from "../bm25.js";
import { landscapeOf } from "../landscape.js";
import { add } from "../scores.js";
import { noScores, type Signal } from "./signal.js";

const USUAL_COMMITS = 10;

/** BM25 of the messages of the commits that edited a file. It also favours files that change often. */
export const commitMessages: Signal = {
  name: "commitMessages",
  scale: "relative",
  measure(inquiry) {
    const { history } = inquiry.view;
    const { edits } = landscapeOf(inquiry.view);
    const values = noScores(inquiry);
    history.mentioning(inquiry.terms.map(({ word }) => word)).forEach((commits, at) => {
      const counts = new Map<number, number>();
      for (const commit of commits) {
        const files = history.commits[commit]?.files ?? [];
        for (const file of files) counts.set(file, (counts.get(file) ?? 0) + 1 / Math.sqrt(files.length));
      }
      const worth = (inquiry.terms[at]?.weight ?? 0) * rarity(commits.length, history.commits.length);
      for (const [file, count] of counts)
        add(values, file, worth * saturation(count, (edits[file] ?? 0) / USUAL_COMMITS));
    });
    return { values, reason: () => "past commits to it use the same words" };
  },
};
