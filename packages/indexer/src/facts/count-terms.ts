import { quotedPhrases } from "../phrases.js";
import type { PostingsBuilder, TermList } from "../store/postings.js";
import { type Field, termId } from "../terms.js";
import { identifiers, splitIdentifier, words } from "../words.js";
import { type Outline, qualifiedName } from "./outline.js";

/** The cache's keys keep the text they were cut from alive, so it is emptied after this much text. */
const CACHE_LIFE_CHARACTERS = 16 << 20;
const cache = new Map<string, number[]>();
let charactersSeen = 0;

/** Counts the terms of a batch's blobs into its postings. */
export class TermCounter {
  /** One look-up for each identifier of the text is most of what indexing costs, after parsing. */
  readonly #lists = new Map<string, TermList[]>();

  constructor(private readonly postings: PostingsBuilder) {}

  /** Returns how many words the blob has. A name counts in the chunk where its definition starts. */
  add(blob: number, lines: readonly string[], { chunks, definitions }: Outline, isCode: boolean): number {
    const { postings } = this;
    const count = (field: Field, term: string): void => postings.count(postings.listOf(termId(field, term)));
    let next = 0;
    let total = 0;
    for (const [chunk, { start, end }] of chunks.entries()) {
      const text = lines.slice(start - 1, end).join("\n");
      const length = this.#countText(text);
      if (isCode) for (const phrase of quotedPhrases(text)) count("phrases", phrase);
      for (let named = definitions[next]; named && named.start <= end; named = definitions[++next]) {
        for (const word of words(named.name)) count("nameWords", word);
        if (named.kind === "test" || named.kind === "impl") continue;
        count("names", named.name);
        if (named.owner) count("names", qualifiedName(named));
      }
      postings.endChunk(blob, chunk, length);
      total += length;
    }
    return total;
  }

  #countText(text: string): number {
    let length = 0;
    for (const identifier of identifiers(text)) {
      let lists = this.#lists.get(identifier);
      if (!lists) {
        lists = (cache.get(identifier) ?? remember(identifier)).map((term) => this.postings.listOf(term));
        this.#lists.set(identifier, lists);
      }
      for (const list of lists) this.postings.count(list);
      length += lists.length;
    }
    age(text.length);
    return length;
  }
}

function remember(identifier: string): number[] {
  const ids = splitIdentifier(identifier).map((word) => termId("text", word));
  cache.set(identifier, ids);
  return ids;
}

function age(characters: number): void {
  charactersSeen += characters;
  if (charactersSeen < CACHE_LIFE_CHARACTERS) return;
  cache.clear();
  charactersSeen = 0;
}
