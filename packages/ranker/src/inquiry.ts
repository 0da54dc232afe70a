import type { IndexView, Postings, Role } from "@surefoot/indexer";
import { words } from "@surefoot/indexer/internal";
import { addTerm, rarity } from "./bm25.js";
import { type Located, locatePlaces } from "./locate-places.js";
import type { NameMention } from "./query/names.js";
import { parseQuery, type Query } from "./query/query.js";
import type { Term } from "./query/terms.js";
import { findQuoted, type Quoted } from "./quoted.js";
import { type Scores, sum } from "./scores.js";
import { standings } from "./standing.js";

export interface TermMatch extends Term {
  /** Where the word is in a file's text, and where it is in the name of a definition. */
  readonly text: Postings;
  readonly nameWords: Postings;
}

export interface NameMatch extends NameMention {
  readonly defined: Postings;
  /** How rare the name is in the repository's text. */
  readonly rarity: number;
}

/** All that the index says about one text. It is gathered once, and the signals are pure functions of it. */
export interface Inquiry {
  readonly view: IndexView;
  readonly query: Query;
  readonly terms: readonly TermMatch[];
  /** Only those that some file defines. */
  readonly names: readonly NameMatch[];
  readonly located: readonly Located[];
  readonly quoted: Quoted;
  /** For each file. */
  readonly roles: readonly Role[];
  readonly standing: Scores;
  /** BM25 of each chunk, for the whole text and for its title. */
  readonly chunks: Scores;
  readonly titleChunks: Scores;
}

export async function inquire(view: IndexView, text: string): Promise<Inquiry> {
  const query = parseQuery(text);
  const wanted = query.terms.map(({ word }) => word);
  const inText = await view.postings("text", wanted);
  const inNames = await view.postings("nameWords", wanted);
  const terms = query.terms.flatMap((term, at) => {
    const [text, nameWords] = [inText[at], inNames[at]];
    return text && nameWords ? { ...term, text, nameWords } : [];
  });
  const located = locatePlaces(query.places, view.files);
  const roles = view.files.map(({ role }) => role);
  const standing = standings(roles, query.title, located);
  return {
    view,
    query,
    terms,
    names: await matchNames(view, query, terms),
    located,
    quoted: await findQuoted(view, query.text),
    roles,
    standing,
    ...scoreChunks(view, terms),
  };
}

async function matchNames(view: IndexView, { names }: Query, terms: readonly TermMatch[]): Promise<NameMatch[]> {
  const spread = new Map(terms.map(({ word, text }) => [word, text.files.length]));
  const found = await view.postings(
    "names",
    names.map(({ name }) => name),
  );
  return names.flatMap((mention, at) => {
    const defined = found[at];
    if (!defined?.files.length) return [];
    const files = spread.get(words(mention.name).at(-1) ?? "") ?? view.files.length / 2;
    return { ...mention, defined, rarity: rarity(files, view.files.length) };
  });
}

function scoreChunks({ files }: IndexView, terms: readonly TermMatch[]): Pick<Inquiry, "chunks" | "titleChunks"> {
  const scores = new Float32Array(sum(files.map((file) => file.chunks)));
  const average = sum(files.map((file) => file.words)) / scores.length || 1;
  const addAll = (inTitle: boolean): void => {
    for (const { weight, text } of terms.filter((term) => term.inTitle === inTitle)) {
      const found = { places: text.chunks, counts: text.chunkCounts, lengths: text.chunkLengths };
      addTerm(scores, found, weight * rarity(text.chunks.length, scores.length), average);
    }
  };
  addAll(true);
  const titleChunks = scores.slice();
  addAll(false);
  return { chunks: scores, titleChunks };
}
