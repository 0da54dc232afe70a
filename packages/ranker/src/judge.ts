import type { Evidence } from "./evidence.js";
import { type Features, type Model, weigh } from "./model.js";
import { addWeighted, leaders, softmax } from "./scores.js";

/** `high`: the first file is probably one that the fix changes. `none`: the text is not about this repository. */
export type Confidence = "high" | "low" | "none";

const HIGH_CHANCE = 0.7;
/** `onTopic` is fitted to lean to yes, since a refusal costs more than a stray brief. `high` must not profit by that. */
const LENIENCE = 1;

export interface Judgement {
  readonly confidence: Confidence;
  /** The best few, ties by path. The chances of all candidates add up to 1. */
  readonly ranked: readonly { readonly file: number; readonly chance: number }[];
  /** What `firstIsRight` was applied to. */
  readonly lead: Features;
}

/** Applies a model's weights to the evidence. */
export function judge({ candidates, signals, topic }: Evidence, model: Model, top = 10): Judgement {
  const scores = new Float32Array((candidates.at(-1) ?? 0) + 1);
  for (const [name, values] of Object.entries(signals))
    addWeighted(scores, values.subarray(0, scores.length), model.files[name] ?? 0);
  const chances = new Float32Array(softmax(candidates.map((file) => scores[file] ?? 0)));
  const ranked = leaders(chances, Math.max(2, top)).map((at) => ({
    file: candidates[at] ?? 0,
    chance: chances[at] ?? 0,
  }));

  const [first, second] = ranked;
  const lead = { bias: 1, chance: first?.chance ?? 0, runnerUp: second?.chance ?? 0 };
  const onTopic = weigh(model.onTopic, topic);
  if (!first || onTopic < 0) return { confidence: "none", ranked: [], lead };
  const isRight = chanceOf(onTopic - LENIENCE) * chanceOf(weigh(model.firstIsRight, lead));
  return { confidence: isRight >= HIGH_CHANCE ? "high" : "low", ranked, lead };
}

function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
