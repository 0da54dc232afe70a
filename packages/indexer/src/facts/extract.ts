import { deflateRawSync } from "node:zlib";
import { PostingsBuilder, type Segment } from "../store/postings.js";
import type { Language } from "../syntax/languages.js";
import { splitIntoChunks } from "./chunks.js";
import { TermCounter } from "./count-terms.js";
import { packOutline } from "./outline.js";
import { declarationsOf } from "./outline-text.js";
import { type SkipReason, screenContent, sourceText } from "./screen.js";

export interface BlobJob {
  /** The row that this blob's facts will have. */
  readonly id: number;
  readonly bytes: Uint8Array;
  readonly language: Language;
  /** Index it even if it looks generated or minified. */
  readonly wanted: boolean;
}

/** What is known of a blob without opening its outline. */
export interface BlobSummary {
  readonly id: number;
  readonly skip: SkipReason | null;
  readonly words: number;
  readonly chunks: number;
  readonly definitions: number;
}

export interface BatchFacts {
  /** In the order of the jobs. Each outline is packed and deflated, and the imports are JSON. */
  readonly blobs: readonly (BlobSummary & { readonly outline: Uint8Array; readonly imports: string })[];
  readonly segment: Segment;
}

/** Everything the index keeps about some blobs. It touches no repository and no database, so it can run in a worker. */
export async function extractBatch(jobs: readonly BlobJob[]): Promise<BatchFacts> {
  const postings = new PostingsBuilder();
  const counter = new TermCounter(postings);
  const blobs: BatchFacts["blobs"][number][] = [];
  for (const { id, bytes, language, wanted } of jobs) {
    const text = sourceText(bytes);
    const lines = text.split("\n");
    const skip = screenContent(text, lines, wanted) ?? null;
    const { definitions, imports } = await declarationsOf(skip ? "" : text, language);
    const outline = { definitions, chunks: skip ? [] : splitIntoChunks(lines, definitions) };
    blobs.push({
      id,
      skip,
      words: counter.add(id, lines, outline, language !== "text"),
      chunks: outline.chunks.length,
      definitions: definitions.length,
      outline: new Uint8Array(deflateRawSync(packOutline(outline), { level: 1 })),
      imports: JSON.stringify(imports),
    });
  }
  return { blobs, segment: postings.finish() };
}
