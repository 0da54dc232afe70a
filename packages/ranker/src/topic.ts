import { rarity } from "./bm25.js";
import type { Inquiry, TermMatch } from "./inquiry.js";
import type { Features } from "./model.js";
import { wordWeight } from "./query/common-words.js";
import { add, highest, type Scores, sum } from "./scores.js";

/** What tells a text about this repository from a text about something else. Some file matches either. */
export function topicFeatures(inquiry: Inquiry, signals: Readonly<Record<string, Scores>>): Features {
  const { view, terms } = inquiry;
  const telling = terms.filter(({ word }) => wordWeight(word) === 1);
  const counted = telling.length > 0 ? telling : terms;
  const title = counted.filter(({ inTitle }) => inTitle);
  const size = Math.log(1 + sum(view.files.map(({ words }) => words))) / 10;
  const known = knownShare(counted);
  const strongest = (name: string): number => highest(signals[name] ?? []);
  return {
    bias: 1,
    size,
    length: Math.log(1 + counted.length) / 4,
    known,
    // A large repository knows most words of any text, so there the few that it does not know say more.
    knownBySize: known * size,
    titleKnown: knownShare(title.length > 0 ? title : counted),
    together: togetherShare(inquiry, counted),
    titleTogether: togetherShare(inquiry, title.length > 0 ? title : counted),
    names: strongest("definedNames"),
    places: Math.max(strongest("namedFiles"), strongest("stackFrames"), strongest("namedModules")),
  };
}

function knownShare(terms: readonly TermMatch[]): number {
  return (
    sum(terms.map(({ weight, text }) => (text.files.length > 0 ? weight : 0))) /
    (sum(terms.map(({ weight }) => weight)) || 1)
  );
}

/** The largest share of the terms, by weight and rarity, that one chunk holds. */
function togetherShare({ chunks }: Inquiry, terms: readonly TermMatch[]): number {
  const held = new Float32Array(chunks.length);
  let total = 0;
  for (const { weight, text } of terms) {
    const worth = weight * (1 + rarity(Math.max(1, text.chunks.length), chunks.length + 1));
    total += worth;
    for (const chunk of text.chunks) add(held, chunk, worth);
  }
  return Math.sqrt(highest(held) / (total || 1));
}
