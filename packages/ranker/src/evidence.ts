import type { Inquiry } from "./inquiry.js";
import type { Features } from "./model.js";
import { addToEach, addWeighted, highest, type Scores } from "./scores.js";
import { SIGNALS } from "./signals/all.js";
import { type Measurement, noScores, type Signal } from "./signals/signal.js";
import { isStray, topicFeatures } from "./topic.js";

/** What the signals say, before any weight is applied. It is plain data, so that weights can be fitted on it. */
export interface Evidence {
  /** The files that may be ranked, in path order. Being busy or being source is not enough to be among them. */
  readonly candidates: readonly number[];
  /** Each signal's value for each file, from 0 to 1. */
  readonly signals: Readonly<Record<string, Scores>>;
  readonly topic: Features;
}

export type Reasons = Readonly<Record<string, Measurement["reason"]>>;

/** Words this light, such as "the" and "with", do not make a file a candidate if the text has better ones. */
const SLIGHT = 0.1;

export function gatherEvidence(
  inquiry: Inquiry,
  extra: readonly Signal[] = [],
): { evidence: Evidence; reasons: Reasons } {
  const signals: Record<string, Scores> = {};
  const reasons: Record<string, Measurement["reason"]> = {};
  const nominated = noScores(inquiry);
  for (const signal of [...SIGNALS, ...extra]) {
    const { values, reason } = signal.measure(inquiry, signals);
    const counted = addWeighted(noScores(inquiry), values, 1, inquiry.standing);
    const most = signal.scale === "relative" ? highest(counted) || 1 : 1;
    signals[signal.name] = most === 1 ? counted : addWeighted(noScores(inquiry), counted, 1 / most);
    reasons[signal.name] = reason;
    if (signal.nominates) addWeighted(nominated, values, 1);
  }
  const heaviest = inquiry.terms[0]?.weight ?? 0;
  for (const { weight, text } of inquiry.terms) if (weight >= heaviest * SLIGHT) addToEach(nominated, text.files, 1);
  const candidates = isStray(inquiry)
    ? []
    : inquiry.view.files.map(({ index }) => index).filter((file) => nominated[file]);
  return { evidence: { candidates, signals, topic: topicFeatures(inquiry, signals) }, reasons };
}
