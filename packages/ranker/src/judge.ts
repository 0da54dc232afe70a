import type { Evidence } from "./evidence.js";
import { type Features, type Model, weigh } from "./model.js";
import { softmax } from "./scores.js";

/** `high`: the first file is probably one that the fix changes. `none`: the text is not about this repository. */
export type Confidence = "high" | "low" | "none";

const HIGH_CHANCE = 0.7;

export interface Judgement {
  readonly confidence: Confidence;
  /** Best first, ties by path. The chances add up to 1. */
  readonly ranked: readonly { readonly file: number; readonly score: number; readonly chance: number }[];
  /** What `firstIsRight` was applied to. */
  readonly lead: Features;
}

/** Applies a model's weights to the evidence. */
export function judge({ candidates, signals, topic }: Evidence, model: Model): Judgement {
  const scores = candidates.map(() => 0);
  for (const [name, values] of Object.entries(signals)) {
    const weight = model.files[name] ?? 0;
    candidates.forEach((file, at) => {
      scores[at] = (scores[at] ?? 0) + weight * (values[file] ?? 0);
    });
  }
  const chances = softmax(scores);
  const ranked = candidates.map((file, at) => ({ file, score: scores[at] ?? 0, chance: chances[at] ?? 0 }));
  ranked.sort((a, b) => b.score - a.score);

  const [first, second] = ranked;
  const onTopic = weigh(model.onTopic, topic);
  const lead = { bias: 1, chance: first?.chance ?? 0, runnerUp: second?.chance ?? 0, onTopic: Math.tanh(onTopic / 8) };
  if (!first || onTopic < 0) return { confidence: "none", ranked: [], lead };
  const isHigh = weigh(model.firstIsRight, lead) >= Math.log(HIGH_CHANCE / (1 - HIGH_CHANCE));
  return { confidence: isHigh ? "high" : "low", ranked, lead };
}
