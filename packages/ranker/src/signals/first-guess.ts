import type { Inquiry } from "../inquiry.js";
import { addWeighted, leaders, type Scores, softmax } from "../scores.js";
import { noScores } from "./signal.js";

const LEADERS = 8;
/** Who leads is decided without the fitted weights, so that fitting them does not change the signals that follow. */
const WEIGHTS = {
  ...{ namedFiles: 1.5, stackFrames: 1.5, messages: 1.5, text: 1.5, chunks: 1.5, commitMessages: 1.5 },
  ...{ definedNames: 1, definedMembers: 1, path: 1, testHistory: 1, subject: 1, opening: 1 },
  ...{ rareWords: 0.5, titleChunk: 0.5, nameWords: 0.5 },
};

export interface Leader {
  readonly file: number;
  /** Those of all the leaders add up to 1. */
  readonly chance: number;
}

const known = new WeakMap<Inquiry, Leader[]>();

/** The files that lead on the signals which look at one file at a time. */
export function firstGuess(inquiry: Inquiry, earlier: Readonly<Record<string, Scores>>): readonly Leader[] {
  if (!known.has(inquiry)) {
    const guess = noScores(inquiry);
    for (const [name, weight] of Object.entries(WEIGHTS)) if (earlier[name]) addWeighted(guess, earlier[name], weight);
    // Being source is not enough to lead.
    const files = leaders(guess, LEADERS).filter(
      (file) => (guess[file] ?? 0) > WEIGHTS.subject * (earlier.subject?.[file] ?? 0),
    );
    const chances = softmax(files.map((file) => guess[file] ?? 0));
    known.set(
      inquiry,
      files.map((file, at) => ({ file, chance: chances[at] ?? 0 })),
    );
  }
  return known.get(inquiry) ?? [];
}
