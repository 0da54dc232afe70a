import { SurefootError } from "@surefoot/common";
import type { IndexedFile, IndexView } from "@surefoot/indexer";
import { type Evidence, gatherEvidence, type Reasons } from "./evidence.js";
import { type Inquiry, inquire } from "./inquiry.js";
import { type Confidence, judge } from "./judge.js";
import { MODEL, type Weights } from "./model.js";
import { checkWholeNumber } from "./options.js";
import { closeness, type Reranker, type RerankerModule, withMeaning } from "./rerank.js";
import type { Signal } from "./signals/signal.js";
import { restsOnOneWord } from "./topic.js";

/** Evidence of the caller's own, such as the files open in an editor. */
export interface ExtraSignal {
  /** Given as the reason of the files that it lifts. */
  readonly reason: string;
  /** What a score of 1 adds. The strongest built-in signals have a weight of about 2. */
  readonly weight: number;
  /** From 0 to 1, by repository-relative path. */
  readonly scores: ReadonlyMap<string, number>;
}

export interface RankOptions {
  /** How many files to return. Default: the config's `brief.top`, which is 10. */
  top?: number;
  signals?: readonly ExtraSignal[];
  /** Looks again at the leading files, by meaning. `@surefoot/vectors` makes one. */
  reranker?: Reranker | RerankerModule;
}

export interface RankedFile {
  readonly file: IndexedFile;
  /** Its share of the likelihood, among all the files that match. */
  readonly chance: number;
  readonly reasons: readonly string[];
}

export interface Ranking {
  readonly inquiry: Inquiry;
  readonly confidence: Confidence;
  readonly files: readonly RankedFile[];
  /** Why the reranker had no say, if it was asked and had none. */
  readonly failure: SurefootError | undefined;
}

const MAX_REASONS = 3;

export async function rankFiles(view: IndexView, text: string, options: RankOptions = {}): Promise<Ranking> {
  const { top = view.config.brief.top, signals = [], reranker } = options;
  checkWholeNumber("top", top, 1);
  const inquiry = await inquire(view, text);
  const gathered = gatherEvidence(inquiry, signals.map(asSignal));
  const meaning = reranker && (await closeness(inquiry, gathered.evidence, reranker).catch(asValue));
  const evidence = meaning instanceof Float32Array ? withMeaning(gathered.evidence, meaning) : gathered.evidence;
  const reasons = { ...gathered.reasons, meaning: () => "is close in meaning" };
  const weights = {
    ...(evidence.signals.meaning ? MODEL.reranked : MODEL.files),
    ...Object.fromEntries(signals.map(({ weight }, at) => [`extra${at}`, weight])),
  };
  const { confidence, ranked } = judge(evidence, { ...MODEL, files: weights }, top);
  // The weights were fitted among many files. Among a few, one shared word is enough to stand out.
  const isSlight = confidence === "high" && restsOnOneWord(inquiry);
  const files = ranked.slice(0, top).flatMap(({ file: index, chance }) => {
    const file = view.files[index];
    return file ? { file, chance, reasons: explain(index, evidence, reasons, weights) } : [];
  });
  return {
    inquiry,
    confidence: isSlight ? "low" : confidence,
    files,
    failure: meaning instanceof SurefootError ? meaning : undefined,
  };
}

function asValue(error: unknown): SurefootError {
  if (error instanceof SurefootError) return error;
  throw error;
}

function asSignal({ reason, scores }: ExtraSignal, at: number): Signal {
  return {
    name: `extra${at}`,
    scale: "absolute",
    nominates: true,
    measure: ({ view }) => ({
      values: Float32Array.from(view.files, ({ path }) => scores.get(path) ?? 0),
      reason: () => reason,
    }),
  };
}

/** The words that a file shares with the text, and its strongest other reasons. */
function explain(file: number, { signals }: Evidence, reasons: Reasons, weights: Weights): string[] {
  const given = Object.entries(signals).flatMap(([name, values]) => {
    const value = values[file] ?? 0;
    const reason = value > 0 && reasons[name]?.(file);
    // What the text itself points at is the easiest for a reader to check, so it is the last to be left out.
    const isDirect = /^(text|named|stack|messages|defined|extra)/.test(name);
    return reason
      ? { reason, worth: name === "text" ? Infinity : value * (weights[name] ?? 0) * (isDirect ? 3 : 1) }
      : [];
  });
  const strongest = given.toSorted((a, b) => b.worth - a.worth).slice(0, MAX_REASONS);
  const kept = strongest.filter(({ worth }, at) => at === 0 || worth >= 0.4);
  return given.filter((entry) => kept.includes(entry)).map(({ reason }) => reason);
}
