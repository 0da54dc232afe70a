import { addWeighted, leaders } from "../scores.js";
import { Loans } from "./lending.js";
import { noScores, type Signal } from "./signal.js";

const LEADERS = 5;
/** Who leads is decided without the fitted weights, so that fitting them does not change this signal. */
const FIRST_GUESS = { text: 1, chunks: 1, path: 0.5, definedNames: 0.5, namedFiles: 1, commitMessages: 0.5 };

/** Files that past commits edited together with the leading ones, which finds the second file of a fix. */
export const coChange: Signal = {
  name: "coChange",
  scale: "absolute",
  measure(inquiry, earlier) {
    const guess = noScores(inquiry);
    for (const [name, weight] of Object.entries(FIRST_GUESS))
      if (earlier[name]) addWeighted(guess, earlier[name], weight);
    const leading = leaders(guess, LEADERS);
    const loans = new Loans(inquiry);
    for (const file of leading)
      loans.lendThroughCommits(file, ((guess[file] ?? 0) / (guess[leading[0] ?? 0] ?? 1)) ** 4);
    return {
      values: loans.values.map((value) => Math.min(1, Math.sqrt(value))),
      reason: (file) => `changes with ${loans.lenderOf(file)}`,
    };
  },
};
