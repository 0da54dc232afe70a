import { words } from "@surefoot/indexer/internal";
import type { CleanText } from "./clean.js";
import { GRAMMAR_WEIGHT, wordWeight } from "./common-words.js";

const MAX_TERMS = 400;
const ENOUGH_TERMS = 8;
const OPENING_CHARACTERS = 400;
/** Code samples and logs are full of words that say nothing of the fault. */
const ONLY_IN_CODE = 0.6;
const CODE_LINE = /^(>>>|\.\.\.|File "|at |In \[|\$ )|[;{}]$|^[^\s=:]+ ?[=:]+ ?\S+$/;
const JOINT = /_|(?<=[a-z\d])(?=[A-Z])|(?=[A-Z][a-z])|(?<=\D)(?=\d)/;
const TOKEN = /[\p{L}\p{M}\p{N}_]+/gu;

export interface Term {
  /** As the index holds it. */
  readonly word: string;
  /** The first word or identifier of the text that it came from. */
  readonly spelled: string;
  readonly weight: number;
  readonly inTitle: boolean;
  /** Whether it is in the first few sentences, where a report says what it is about. */
  readonly isEarly: boolean;
}

/** The different words of a text, heaviest first. Repeats count for less each time, and the title's words for more. */
export function weighTerms({ title, text }: CleanText): Term[] {
  const titleWords = new Set(words(title));
  const proseWords = new Set(words(proseOf(text)));
  const found = new Map<string, { spelled: string; count: number; isEarly: boolean }>();
  for (const { 0: spelled, index } of text.matchAll(TOKEN)) {
    for (const word of words(spelled)) {
      const entry = found.get(word) ?? { spelled, count: 0, isEarly: index < OPENING_CHARACTERS };
      found.set(word, entry);
      entry.count++;
    }
  }
  const terms = [...found].map(([word, { spelled, count, isEarly }]) => {
    const inTitle = titleWords.has(word);
    const place = inTitle ? 2 : proseWords.has(word) ? 1 : ONLY_IN_CODE;
    return { word, spelled, inTitle, isEarly, weight: wordWeight(word) * (1 + Math.log(count)) * place };
  });
  terms.sort((a, b) => b.weight - a.weight);
  const telling = terms.filter(({ word }) => wordWeight(word) > GRAMMAR_WEIGHT);
  // Words like "the" have the longest postings, and are worth reading only when the text has few others.
  return (telling.length >= ENOUGH_TERMS ? telling : terms).slice(0, MAX_TERMS);
}

/** How the text spells these terms. A part of an identifier is given as that part, unless the whole is there too. */
export function spellings(terms: readonly Term[]): string[] {
  const isWhole = ({ word, spelled }: Term): boolean => words(spelled).at(-1) === word && !/\p{Lo}/u.test(spelled);
  const whole = new Set(terms.filter(isWhole).map(({ spelled }) => spelled));
  return terms.map(({ word, spelled }) =>
    whole.has(spelled) ? spelled : (spelled.split(JOINT).find((part) => words(part).join() === word) ?? word),
  );
}

function proseOf(text: string): string {
  const unfenced = text
    .split("```")
    .filter((_, at) => at % 2 === 0)
    .join(" ");
  return unfenced
    .replace(/https?:\S+/g, " ")
    .split("\n")
    .filter((line) => !CODE_LINE.test(line))
    .join("\n");
}
