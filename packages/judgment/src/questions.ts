import * as z from "zod/mini";

/** The model sees no question's name, so `text` must say it all. */
export type Question =
  | { readonly type: "yes-no"; readonly text: string }
  /** From each label to what it means. At most 255. */
  | { readonly type: "choice"; readonly text: string; readonly options: Readonly<Record<string, string | null>> }
  /** From 2 to 10, lowest first. */
  | { readonly type: "score"; readonly text: string; readonly levels: readonly string[] };

export type Answer =
  | { readonly type: "yes-no"; readonly probability: number }
  | { readonly type: "choice"; readonly choice: string; readonly probabilities: Readonly<Record<string, number>> }
  /** `score` is the expected level, counted from 0. */
  | { readonly type: "score"; readonly score: number; readonly probabilities: readonly number[] };

const PROBABILITY = z.number().check(z.minimum(0), z.maximum(1));
const SPREAD = z.record(z.string(), PROBABILITY);
/** Models round. */
const TOLERANCE = 0.05;

export function outcomesOf(question: Exclude<Question, { type: "yes-no" }>): string[] {
  return Object.keys(question.type === "choice" ? question.options : question.levels);
}

export function isAskable(question: Question): boolean {
  if (question.type === "yes-no") return question.text.trim() !== "";
  const { length } = outcomesOf(question);
  return question.type === "choice" ? length >= 1 && length <= 255 : length >= 2 && length <= 10;
}

/** `given` is the probability of yes, or each outcome's. `undefined` unless it is one. */
export function answerTo(question: Question, given: unknown): Answer | undefined {
  if (question.type === "yes-no") {
    const { data: probability } = PROBABILITY.safeParse(given);
    return probability === undefined ? undefined : { type: "yes-no", probability };
  }
  const [outcomes, spread] = [outcomesOf(question), new Map(Object.entries(SPREAD.safeParse(given).data ?? {}))];
  const sum = [...spread.values()].reduce((a, b) => a + b, 0);
  if (Math.abs(sum - 1) > TOLERANCE || [...spread.keys()].some((one) => !outcomes.includes(one))) return undefined;
  const chances = outcomes.map((one) => (spread.get(one) ?? 0) / sum);
  if (question.type === "score")
    return {
      type: "score",
      score: chances.reduce((total, chance, level) => total + chance * level, 0),
      probabilities: chances,
    };
  const probabilities = Object.fromEntries(outcomes.map((one, at) => [one, chances[at] ?? 0]));
  return { type: "choice", choice: outcomes[chances.indexOf(Math.max(...chances))] ?? "", probabilities };
}
