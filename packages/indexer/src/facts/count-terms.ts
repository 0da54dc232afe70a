import { termId } from "../terms.js";
import { identifiers, splitIdentifier, words } from "../words.js";
import { type Outline, qualifiedName } from "./outline.js";

export interface ChunkTerms {
  /** How often each term id occurs, in all fields. */
  readonly counts: Map<number, number>;
  /** How many words the chunk's text has. */
  readonly length: number;
}

/** The cache's keys keep the text they were cut from alive, so it is emptied after this much text. */
const CACHE_LIFE_CHARACTERS = 16 << 20;
const cache = new Map<string, number[]>();
let charactersSeen = 0;

/** The terms of each chunk. A name counts in the chunk where its definition starts. */
export function countTerms(lines: readonly string[], { chunks, definitions }: Outline): ChunkTerms[] {
  let next = 0;
  return chunks.map(({ start, end }) => {
    const counts = new Map<number, number>();
    const count = (id: number): unknown => counts.set(id, (counts.get(id) ?? 0) + 1);
    let length = 0;
    const text = lines.slice(start - 1, end).join("\n");
    for (const identifier of identifiers(text)) {
      const ids = cache.get(identifier) ?? remember(identifier);
      for (const id of ids) count(id);
      length += ids.length;
    }
    for (let named = definitions[next]; named && named.start <= end; named = definitions[++next]) {
      for (const word of words(named.name)) count(termId("nameWords", word));
      if (named.kind === "test" || named.kind === "impl") continue;
      count(termId("names", named.name));
      if (named.owner) count(termId("names", qualifiedName(named)));
    }
    age(text.length);
    return { counts, length };
  });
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
