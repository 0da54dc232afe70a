import type { IndexView } from "@surefoot/indexer";
import { phrases } from "@surefoot/indexer/internal";
import { isGrammar } from "./query/common-words.js";

const MAX_PHRASES = 300;
/** A phrase that more source files have is no one message. */
const MAX_HOLDERS = 5;
/** How many phrases of a message make half of the signal. */
const HALF = 2;

/** By chunk. `strength` is below 1. */
export type Quoted = ReadonlyMap<number, { readonly file: number; readonly strength: number }>;

/** The chunks whose string literals share runs of words with the text. */
export async function findQuoted(view: IndexView, text: string): Promise<Quoted> {
  const telling = [...new Set(phrases(text))].filter((phrase) => !phrase.split(" ").every(isGrammar));
  const counts = new Map<number, { file: number; count: number }>();
  for (const { files, fileEnds, chunks } of await view.postings("phrases", telling.slice(0, MAX_PHRASES))) {
    const holders = files.filter((file) => view.files[file]?.role === "source").length;
    if (holders === 0 || holders > MAX_HOLDERS) continue;
    files.forEach((file, at) => {
      for (const chunk of chunks.subarray(fileEnds[at - 1] ?? 0, fileEnds[at]))
        counts.set(chunk, { file, count: (counts.get(chunk)?.count ?? 0) + 1 / holders });
    });
  }
  return new Map(
    [...counts].map(([chunk, { file, count }]) => [chunk, { file, strength: count ** 2 / (count ** 2 + HALF ** 2) }]),
  );
}
