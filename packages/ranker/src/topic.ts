import { rarity } from "./bm25.js";
import type { Inquiry, TermMatch } from "./inquiry.js";
import type { Features } from "./model.js";
import { wordWeight } from "./query/common-words.js";
import { addToEach, highest, type Scores, sum } from "./scores.js";

/** The heaviest few words carry a text's subject. */
export const KEY_WORDS = 8;
/** The weights are not fitted on repositories of fewer words than this, and would forgive a smaller one anything. */
const SMALLEST = 8000;

/** What tells a text about this repository from a text about something else. Some file matches either. */
export function topicFeatures(inquiry: Inquiry, signals: Readonly<Record<string, Scores>>): Features {
  const terms = tellingTerms(inquiry);
  const key = terms.slice(0, KEY_WORDS);
  const allWords = 1 + sum(inquiry.view.files.map(({ words }) => words));
  const size = Math.log(Math.max(SMALLEST, allWords)) / 10;
  const strongest = (name: string): number => (signals[name] ? highest(signals[name]) : 0);
  return {
    bias: 1,
    size,
    keyWordsCommon: mean(key, ({ text }) => Math.log(1 + (1e4 * sum(text.fileCounts)) / allWords) / 3),
    keyWordsInNames: mean(key, ({ nameWords }) => Math.sign(nameWords.files.length)),
    // A large repository knows most words of any text, so there the few that it does not know say more.
    keyWordsUnknown: (size * Math.log(1 + key.filter(({ text }) => text.files.length === 0).length)) / 2,
    together: togetherShare(inquiry, terms),
    bestChunk: Math.log(1 + highest(inquiry.chunks)) / 3,
    names: strongest("definedNames"),
    places: Math.max(strongest("namedFiles"), strongest("stackFrames"), strongest("namedModules")),
  };
}

/** Whether all that the repository shares with the text is one word among many, or none. */
export function isStray(inquiry: Inquiry): boolean {
  return sharesOneWord(inquiry) && new Set(tellingTerms(inquiry).map(({ spelled }) => spelled)).size >= 5;
}

/** The same among any number of words, unless that word names a definition. */
export function restsOnOneWord(inquiry: Inquiry): boolean {
  return sharesOneWord(inquiry) && inquiry.names.length === 0;
}

function sharesOneWord(inquiry: Inquiry): boolean {
  if (inquiry.located.length > 0 || inquiry.names.some(({ isCode }) => isCode)) return false;
  return tellingTerms(inquiry).filter(({ text }) => text.files.length > 0).length <= 1;
}

/** The words that can show what a text is about. A report in another script is no stranger for that alone. */
export function tellingTerms({ terms }: Inquiry): TermMatch[] {
  return terms.filter(({ word, text }) => wordWeight(word) === 1 && (text.files.length > 0 || /^[a-z]\w*$/.test(word)));
}

function mean(terms: readonly TermMatch[], of: (term: TermMatch) => number): number {
  return sum(terms.map((term) => term.weight * of(term))) / (sum(terms.map(({ weight }) => weight)) || 1);
}

/** The largest share of the terms, by weight and rarity, that one chunk holds. */
function togetherShare({ chunks }: Inquiry, terms: readonly TermMatch[]): number {
  const held = new Float32Array(chunks.length);
  let total = 0;
  for (const { weight, text } of terms) {
    const worth = weight * (1 + rarity(Math.max(1, text.chunks.length), chunks.length + 1));
    total += worth;
    addToEach(held, text.chunks, worth);
  }
  return Math.sqrt(highest(held) / (total || 1));
}
