// A second look at the leading files, by a model that the caller brings.
import { SurefootError } from "@surefoot/common";
import type { Chunk, IndexedFile, IndexView } from "@surefoot/indexer";
import type { Evidence } from "./evidence.js";
import type { Inquiry } from "./inquiry.js";
import { judge } from "./judge.js";
import { MODEL } from "./model.js";
import { rankRegions } from "./regions.js";
import { groupBy, type Scores } from "./scores.js";
import { noScores } from "./signals/signal.js";

const FILES = 15;
const PASSAGES_PER_FILE = 3;

export interface Passage {
  readonly file: IndexedFile;
  readonly chunk: Chunk;
}

export interface Reranker {
  /** How close each passage is to an issue's title in meaning, as a cosine. After a `SurefootError`, ranking goes on without it. */
  score(view: IndexView, text: string, passages: readonly Passage[]): Promise<readonly number[]>;
}

/** A reranker as plain data, which can cross to a thread: a module whose default export makes one of the options. */
export interface RerankerModule {
  readonly module: string;
  readonly options?: unknown;
}

/** From 0 to 1 for the leading files, by how far each stands out among them, and 0 for the rest. */
export async function closeness(
  inquiry: Inquiry,
  evidence: Evidence,
  given: Reranker | RerankerModule,
): Promise<Scores> {
  const { view, query, standing } = inquiry;
  const passages: Passage[] = [];
  for (const file of judge(evidence, MODEL, FILES).ranked.flatMap(({ file }) => view.files[file] ?? []))
    for (const { chunk } of (await rankRegions(inquiry, file)).slice(0, PASSAGES_PER_FILE))
      passages.push({ file, chunk });
  // A small model does better with the title alone than with the logs and the samples below it.
  const scores = await ("score" in given ? given : await load(given)).score(view, query.title || query.text, passages);
  const byFile = groupBy(passages.keys(), (at) => passages[at]?.file.index ?? 0);
  const own = [...byFile].map(([file, places]) => ({ file, score: Math.max(...places.map((at) => scores[at] ?? 0)) }));
  const [least, most] = [Math.min(...own.map(({ score }) => score)), Math.max(...own.map(({ score }) => score))];
  const values = noScores(inquiry);
  for (const { file, score } of own) values[file] = ((score - least) / (most - least || 1)) * (standing[file] ?? 0);
  return values;
}

export function withMeaning(evidence: Evidence, meaning: Scores): Evidence {
  return { ...evidence, signals: { ...evidence.signals, meaning } };
}

const loaded = new Map<string, Reranker>();

async function load(given: RerankerModule): Promise<Reranker> {
  const key = JSON.stringify(given);
  const exports = await import(given.module).catch((cause) => {
    throw new SurefootError("NO_RERANKER", `${given.module} cannot be loaded.`, { hint: "Install it.", cause });
  });
  const reranker = loaded.get(key) ?? exports.default(given.options);
  loaded.set(key, reranker);
  return reranker;
}
