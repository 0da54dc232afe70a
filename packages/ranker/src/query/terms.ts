import { words } from "@surefoot/indexer";
import type { CleanText } from "./clean.js";
import { wordWeight } from "./common-words.js";

const MAX_TERMS = 400;
const TOKEN = /[\p{L}\p{M}\p{N}_]+/gu;

export interface Term {
  /** As the index holds it. */
  readonly word: string;
  /** The first word or identifier of the text that it came from. */
  readonly spelled: string;
  readonly weight: number;
  readonly inTitle: boolean;
}

/** The different words of a text, heaviest first. Repeats count for less each time, and the title's words for more. */
export function weighTerms({ title, text }: CleanText): Term[] {
  const titleWords = new Set(words(title));
  const found = new Map<string, { spelled: string; count: number }>();
  for (const [spelled] of text.matchAll(TOKEN)) {
    for (const word of words(spelled)) {
      const entry = found.get(word) ?? { spelled, count: 0 };
      found.set(word, entry);
      entry.count++;
    }
  }
  const terms = [...found].map(([word, { spelled, count }]) => {
    const inTitle = titleWords.has(word);
    return { word, spelled, inTitle, weight: wordWeight(word) * (1 + Math.log(count)) * (inTitle ? 2 : 1) };
  });
  return terms.sort((a, b) => b.weight - a.weight).slice(0, MAX_TERMS);
}
