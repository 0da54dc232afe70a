import type { Inquiry } from "../inquiry.js";
import type { Scores } from "../scores.js";

/** One kind of evidence that a file is the place to change. */
export interface Signal {
  /** Its key in the model's weights. */
  readonly name: string;
  /** `relative` values are divided by the highest. `absolute` ones lie between 0 and 1, and may all be low. */
  readonly scale: "relative" | "absolute";
  /** Whether it can bring in a file that shares no word with the text. */
  readonly nominates?: boolean;
  /** `earlier` holds the scaled values of the signals before it. */
  measure(inquiry: Inquiry, earlier: Readonly<Record<string, Scores>>): Measurement;
}

export interface Measurement {
  readonly values: Scores;
  /** Why a file has its value, as a phrase in Markdown. It is asked only of the few files that are shown. */
  reason?(file: number): string | undefined;
}

export function noScores({ view }: Inquiry): Scores {
  return new Float32Array(view.files.length);
}

/** The first few different items, as a list in a phrase. */
export function listed(items: readonly string[], most: number): string {
  const different = new Map(items.toReversed().map((item) => [item.toLowerCase(), item]));
  return [...new Set(items.map((item) => different.get(item.toLowerCase())))].slice(0, most).join(", ");
}
