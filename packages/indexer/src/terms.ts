/**
 * Where a term was found: `text` holds the words of a file, `names` the exact names that it defines (alone, and as
 * `Owner.name`), `nameWords` the words of those names, and `phrases` those of its string literals.
 */
export type Field = "text" | "names" | "nameWords" | "phrases";

/** The graph's own: the names that a file uses, and those that it declares, fields and keys among them. */
export type GraphField = "uses" | "declares";

export const TERM_BITS = 31;

const SEEDS: Record<Field | GraphField, number> = {
  text: 0x811c9dc5,
  names: 0x2f693b52,
  nameWords: 0x5bd1e995,
  phrases: 0x27d4eb2f,
  uses: 0x165667b1,
  declares: 0x7feb352d,
};

/** The number under which a term is stored: FNV-1a, mixed. The index holds these, and no text of any file. */
export function termId(field: Field | GraphField, term: string): number {
  let hash = SEEDS[field];
  for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> (32 - TERM_BITS);
}
