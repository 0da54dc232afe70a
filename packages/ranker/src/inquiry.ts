import { type IndexView, type Postings, words } from "@surefoot/indexer";
import { rarity, saturation } from "./bm25.js";
import { type Located, locatePlaces } from "./locate-places.js";
import type { NameMention } from "./query/names.js";
import { parseQuery, type Query } from "./query/query.js";
import type { Term } from "./query/terms.js";
import { type Role, roleOf } from "./roles.js";
import { add, type Scores, sum } from "./scores.js";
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
  /** For each file. */
  readonly roles: readonly Role[];
  readonly standing: Scores;
  /** BM25 of each chunk. */
  readonly chunks: Scores;
}

const NOWHERE: Postings = { files: [], fileCounts: [], chunks: [], chunkCounts: [], chunkLengths: [] };

export async function inquire(view: IndexView, text: string): Promise<Inquiry> {
  const query = parseQuery(text);
  const wanted = query.terms.map(({ word }) => word);
  const inText = await view.postings("text", wanted);
  const inNames = await view.postings("nameWords", wanted);
  const terms = query.terms.map((term, at) => ({
    ...term,
    text: inText[at] ?? NOWHERE,
    nameWords: inNames[at] ?? NOWHERE,
  }));
  const located = locatePlaces(query.places, view.files);
  const roles = view.files.map(({ path }) => roleOf(path));
  const standing = standings(roles, query.title, located);
  return {
    view,
    query,
    terms,
    names: await matchNames(view, query, terms),
    located,
    roles,
    standing,
    chunks: scoreChunks(view, terms),
  };
}

async function matchNames(view: IndexView, { names }: Query, terms: readonly TermMatch[]): Promise<NameMatch[]> {
  const spread = new Map(terms.map(({ word, text }) => [word, text.files.length]));
  const found = await view.postings(
    "names",
    names.map(({ name }) => name),
  );
  return names.flatMap((mention, at) => {
    const defined = found[at] ?? NOWHERE;
    if (defined.files.length === 0) return [];
    const files = spread.get(words(mention.name).at(-1) ?? "") ?? view.files.length / 2;
    return { ...mention, defined, rarity: rarity(files, view.files.length) };
  });
}

export function scoreChunks({ files }: IndexView, terms: readonly TermMatch[]): Scores {
  const scores = new Float32Array(sum(files.map((file) => file.chunks)));
  const average = sum(files.map((file) => file.words)) / scores.length || 1;
  for (const { weight, text } of terms) {
    const { chunks, chunkCounts, chunkLengths } = text;
    const worth = weight * rarity(chunks.length, scores.length);
    for (let at = 0; at < chunks.length; at++) {
      add(scores, chunks[at] ?? 0, worth * saturation(chunkCounts[at] ?? 0, (chunkLengths[at] ?? 0) / average));
    }
  }
  return scores;
}
