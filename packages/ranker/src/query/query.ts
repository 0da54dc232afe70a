import { type CleanText, cleanText } from "./clean.js";
import { mentionedNames, type NameMention } from "./names.js";
import { mentionedPlaces, type PlaceMention } from "./places.js";
import { type Term, weighTerms } from "./terms.js";

/** What a text gives to search with. Nothing in the text is syntax: quotes and operators are just characters. */
export interface Query extends CleanText {
  readonly terms: readonly Term[];
  readonly names: readonly NameMention[];
  readonly places: readonly PlaceMention[];
}

export function parseQuery(raw: string): Query {
  const clean = cleanText(raw);
  return { ...clean, terms: weighTerms(clean), names: mentionedNames(clean), places: mentionedPlaces(clean.text) };
}
