import { countIn, field } from "../shared/payload.js";
import type { Tokens } from "./driver.js";

export const NO_TOKENS: Tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

export function plus(a: Tokens, b: Tokens, sign = 1): Tokens {
  const sum = (key: keyof Tokens): number => Math.max(0, a[key] + sign * b[key]);
  return { input: sum("input"), output: sum("output"), cacheRead: sum("cacheRead"), cacheWrite: sum("cacheWrite") };
}

export const minus = (a: Tokens, b: Tokens): Tokens => plus(a, b, -1);
export const totalOf = ({ input, output, cacheRead, cacheWrite }: Tokens): number =>
  input + output + cacheRead + cacheWrite;

/** An agent's names for the counts. A dot goes into an object, and a plus adds two. */
export interface TokenNames extends Readonly<Record<keyof Tokens, string>> {
  /** Whether its input count has the cached tokens in it. */
  readonly inputHasCache?: boolean;
}

const terms = new Map<string, string[][]>();

function sumIn(usage: unknown, name: string): number {
  if (!terms.has(name))
    terms.set(
      name,
      name.split("+").map((term) => term.split(".")),
    );
  let sum = 0;
  for (const [outer = "", inner] of terms.get(name) ?? [])
    sum += (inner ? countIn(field(usage, outer), inner) : countIn(usage, outer)) ?? 0;
  return sum;
}

export function tokensIn(usage: unknown, names: TokenNames): Tokens {
  const count = (key: keyof Tokens): number => sumIn(usage, names[key]);
  const [cacheRead, cacheWrite] = [count("cacheRead"), count("cacheWrite")];
  const input = Math.max(0, count("input") - (names.inputHasCache ? cacheRead + cacheWrite : 0));
  return { input, output: count("output"), cacheRead, cacheWrite };
}

/** Agents report a price of 0 for a model that they do not know. */
export function dollarsIn(value: unknown): number | null {
  return typeof value === "number" && value > 0 && Number.isFinite(value) ? value : null;
}
