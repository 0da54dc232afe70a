import { deflateRawSync } from "node:zlib";
import { sourceText } from "../facts/screen.js";
import { PostingsBuilder, type Segment } from "../store/postings.js";
import { GRAMMARS } from "../syntax/grammars.js";
import type { Parsed } from "../syntax/languages.js";
import { type GraphField, termId } from "../terms.js";
import { packFacts } from "./facts.js";
import { readSource } from "./read-source.js";
import type { ReaderName } from "./readers.js";
import { termOfDeclaration, termsOfUse } from "./terms.js";

export interface UsesJob {
  readonly blob: number;
  readonly reader: ReaderName;
  readonly bytes: Uint8Array;
}

export interface BatchUses {
  /** In the order of the jobs, packed and deflated. */
  readonly facts: readonly Uint8Array[];
  readonly segment: Segment;
}

const isParsed = (reader: ReaderName): reader is Parsed => reader in GRAMMARS;

/** All that the graph keeps about some blobs. Like `extractBatch`, it can run in a worker. */
export async function extractUses(jobs: readonly UsesJob[]): Promise<BatchUses> {
  const postings = new PostingsBuilder();
  const count = (field: GraphField, term: string): void => postings.count(postings.listOf(termId(field, term)));
  const packed: Uint8Array[] = [];
  for (const { blob, reader, bytes } of jobs) {
    const text = sourceText(bytes);
    const facts = isParsed(reader)
      ? await readSource(text, reader)
      : (await import("./data-files.js")).readDataFile(text, reader);
    for (const declaration of facts.declarations)
      if (declaration.kind !== "test") count("declares", termOfDeclaration(declaration));
    for (const use of facts.uses) for (const term of termsOfUse(use)) count("uses", term);
    postings.endChunk(blob, 0, 0);
    packed.push(new Uint8Array(deflateRawSync(packFacts(facts), { level: 1 })));
  }
  return { facts: packed, segment: postings.finish() };
}
