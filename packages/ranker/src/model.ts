import fitted from "./model.json";

export type Weights = Readonly<Record<string, number>>;
export type Features = Readonly<Record<string, number>>;

/** Every fitted number. `surefoot bench fit` writes model.json. */
export interface Model {
  /** A weight for each signal. Scores are log-odds: a lead of 1 makes a file e times as likely. */
  readonly files: Weights;
  /** The same for when a reranker adds the signal `meaning`. */
  readonly reranked: Weights;
  /** The same, for the regions of one file. */
  readonly regions: Weights;
  /** The log-odds that a text is about this repository at all. Below 0, the confidence is `none`. */
  readonly onTopic: Weights;
  /** The log-odds that the fix changes the first file. */
  readonly firstIsRight: Weights;
}

export const MODEL: Model = fitted;

export function weigh(weights: Weights, features: Features): number {
  let total = 0;
  for (const name in features) total += (weights[name] ?? 0) * (features[name] ?? 0);
  return total;
}
