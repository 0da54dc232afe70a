import type { IndexedFile, IndexView } from "@surefoot/indexer";
import { type Evidence, gatherEvidence, type Reasons } from "./evidence.js";
import { type Inquiry, inquire } from "./inquiry.js";
import { type Confidence, judge } from "./judge.js";
import { MODEL, type Weights } from "./model.js";
import { checkWholeNumber } from "./options.js";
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
}

const MAX_REASONS = 3;

export async function rankFiles(view: IndexView, text: string, options: RankOptions = {}): Promise<Ranking> {
  const { top = view.config.brief.top, signals = [] } = options;
  checkWholeNumber("top", top, 1);
  const inquiry = await inquire(view, text);
  const { evidence, reasons } = gatherEvidence(inquiry, signals.map(asSignal));
  const weights = { ...MODEL.files, ...Object.fromEntries(signals.map(({ weight }, at) => [`extra${at}`, weight])) };
  const { confidence, ranked } = judge(evidence, { ...MODEL, files: weights }, top);
  // The weights were fitted among many files. Among a few, one shared word is enough to stand out.
  const isSlight = confidence === "high" && restsOnOneWord(inquiry);
  const files = ranked.slice(0, top).flatMap(({ file: index, chance }) => {
    const file = view.files[index];
    return file ? { file, chance, reasons: explain(index, evidence, reasons, weights) } : [];
  });
  return { inquiry, confidence: isSlight ? "low" : confidence, files };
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
    const isDirect = /^(text|named|stack|defined|extra)/.test(name);
    return reason
      ? { reason, worth: name === "text" ? Infinity : value * (weights[name] ?? 0) * (isDirect ? 3 : 1) }
      : [];
  });
  const strongest = given.toSorted((a, b) => b.worth - a.worth).slice(0, MAX_REASONS);
  const kept = strongest.filter(({ worth }, at) => at === 0 || worth >= 0.4);
  return given.filter((entry) => kept.includes(entry)).map(({ reason }) => reason);
}
