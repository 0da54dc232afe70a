/**
 * Where a term was found: `text` holds the words of a file, `names` the exact names that it defines (alone, and as
 * `Owner.name`), and `nameWords` the words of those names.
 */
export type Field = "text" | "names" | "nameWords";

export const TERM_BITS = 31;

const SEEDS: Record<Field, number> = { text: 0x811c9dc5, names: 0x2f693b52, nameWords: 0x5bd1e995 };

/** The number under which a term is stored: FNV-1a, mixed. The index holds these, and no text of any file. */
export function termId(field: Field, term: string): number {
  let hash = SEEDS[field];
  for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> (32 - TERM_BITS);
}
