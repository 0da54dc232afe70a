import { words } from "@surefoot/indexer/internal";
import type { CleanText } from "./clean.js";
import { wordWeight } from "./common-words.js";

const MAX_NAMES = 400;
const CHAIN = /[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.|::|->|#|\\)[\p{L}_$][\p{L}\p{N}_$]*)*/gu;
const URL = /https?:\/\/\S+/g;

/** Something in the text that may be the name of a definition: `name` or `Owner.name`. */
export interface NameMention {
  readonly name: string;
  /** Highest for what is written like code, and for the title. */
  readonly weight: number;
  /** Whether it is written like code, and not as a word of a sentence. */
  readonly isCode: boolean;
}

export function mentionedNames({ title, text }: CleanText): NameMention[] {
  const inTitle = new Set([...mentions(title)].map(([name]) => name));
  const found = new Map<string, { count: number; sure: number }>();
  for (const [name, sure] of mentions(text.replace(URL, " "))) {
    const earlier = found.get(name);
    found.set(name, { count: (earlier?.count ?? 0) + 1, sure: Math.max(earlier?.sure ?? 0, sure) });
  }
  return [...found]
    .map(([name, { count, sure }]) => ({
      name,
      isCode: sure > 0.5,
      weight: sure * (1 + Math.log(count)) * (inTitle.has(name) ? 2 : 1),
    }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_NAMES);
}

/** Each possible name, and how sure it is that code is meant rather than an ordinary word. */
function* mentions(text: string): Generator<[name: string, sure: number]> {
  for (const { 0: chain, index } of text.matchAll(CHAIN)) {
    const parts = chain.split(/\.|::|->|#|\\/);
    const marked =
      parts.length > 1 || /[`@.]/.test(text[index - 1] ?? "") || /[`(]/.test(text[index + chain.length] ?? "");
    for (const [at, part] of parts.entries()) {
      if (at > 0) yield [`${parts[at - 1]}.${part}`, 1];
      if (part.length < 2) continue;
      if (/[a-z\d][A-Z]|[A-Z]{2}[a-z]|_/.test(part)) yield [part, 1];
      else yield [part, marked ? 0.6 : 0.25 * wordWeight(words(part)[0] ?? "")];
    }
  }
}
