import { randomInt } from "node:crypto";
import { filler } from "./filler.js";
import { inputOf, type Probe, probe } from "./probes.js";

const DEPTHS = [0, 0.25, 0.5, 0.75, 1];
const SMALLEST = 512;
/** Halvings between the last size that was recalled and the first that was not. */
const REFINEMENTS = 2;

export interface Size {
  /** What was aimed for. */
  readonly size: number;
  /** The provider's own count, if it gave one. */
  readonly tokens: number | null;
  /** `truncated`: the server dropped a part in silence. `error` says nothing of the model. */
  readonly outcome: "recalled" | "missed" | "refused" | "truncated" | "error";
  /** From 0 at the start of the packet to 1 at its end. */
  readonly missedAt: readonly number[];
  readonly message: string | null;
}

export interface Recall {
  readonly ok: boolean;
  /** The largest that was recalled at every depth, as were all smaller ones. `null` if none was. */
  readonly packet: number | null;
  /** It is our estimate, since the provider reported no tokens. */
  readonly estimated: boolean;
  /** What stood in the way of a larger one. `max`: nothing did. */
  readonly limitedBy: Exclude<Size["outcome"], "recalled"> | "max";
  readonly sizes: readonly Size[];
}

/** Hides a fresh code at five depths in packets that double in size, and asks for it back. */
export async function needle(on: Probe, max: number): Promise<Recall> {
  const sizes: Size[] = [];
  let [best, barrier]: (Size | undefined)[] = [];
  for (let [size, left] = [Math.min(SMALLEST, max), REFINEMENTS]; ; ) {
    const tried = await trySize(on, size, best);
    sizes.push(tried);
    if (tried.outcome === "recalled") best = tried;
    else barrier = tried;
    if (!best || barrier?.outcome === "error" || (barrier ? left-- === 0 : size >= max)) break;
    size = barrier ? Math.round((best.size + barrier.size) / 2) : Math.min(size * 2, max);
  }
  const limitedBy = barrier && barrier.outcome !== "recalled" ? barrier.outcome : "max";
  return {
    ok: best !== undefined && limitedBy !== "error",
    packet: best ? (best.tokens ?? best.size) : null,
    estimated: best?.tokens === null,
    limitedBy,
    sizes: sizes.sort((a, b) => a.size - b.size),
  };
}

async function trySize(on: Probe, size: number, smaller: Size | undefined): Promise<Size> {
  const missedAt: number[] = [];
  let tokens: number | null = null;
  for (const [seed, depth] of DEPTHS.entries()) {
    on.onProgress?.(`About ${size} tokens, at depth ${depth}.`);
    const code = `${randomInt(10_000, 100_000)}`;
    const lines = filler(size - 60, seed).split("\n");
    const notes = lines
      .toSpliced(Math.round(depth * lines.length), 0, `The code for the cellar door is ${code}.`)
      .join("\n");
    const reply = await probe(on, `${notes}\n\nWhat is the code for the cellar door? Answer with the number.`, {
      maxOutputTokens: 512,
    });
    if ("ending" in reply)
      return { size, tokens, outcome: reply.isTooLarge ? "refused" : "error", missedAt, message: reply.message };
    tokens = inputOf(reply);
    if (!reply.text.includes(code)) missedAt.push(depth);
  }
  const isTruncated = tokens && smaller?.tokens && tokens / size < (0.9 * smaller.tokens) / smaller.size;
  return {
    size,
    tokens,
    outcome: missedAt.length === 0 ? "recalled" : isTruncated ? "truncated" : "missed",
    missedAt,
    message: null,
  };
}
