import type { ModelPrice } from "@pydantic/genai-prices";
import type { Tokens } from "@surefoot/provider-bridge/transcripts";
import type { Config, Price } from "@surefoot/workspace";

/** The built-in table, and the day that this version of it was published. */
export const PRICES = { source: "@pydantic/genai-prices", version: "0.1.13", date: "2026-10-15" };

const DAY_MS = 86_400_000;

/** What one call cost in dollars, at the list price of its day. `null` for a model that has none. */
export type Pricer = (model: string | null, tokens: Tokens, longWrites?: number, at?: number) => number | null;

/** `own` come before the built-in prices. Nothing is fetched. */
export async function pricer(own: Config["prices"]): Promise<Pricer> {
  const { calcPrice } = await import("@pydantic/genai-prices");
  const lookUp = (model: string, timestamp: Date): ModelPrice | null => {
    // Some agents put the provider's name first.
    const names = [model, model.slice(model.lastIndexOf("/") + 1)].map((name) => name.toLowerCase());
    const [, given] = Object.entries(own).find(([name]) => names.includes(name.toLowerCase())) ?? [];
    if (given) return asListed(given);
    return names.map((name) => calcPrice({ input_tokens: 0 }, name, { timestamp })).find(Boolean)?.model_price ?? null;
  };
  // The table's own arithmetic matches the model's name anew for each call, which takes seconds for a month of them.
  const known = new Map<string, Map<number, ModelPrice | null>>();
  return (model, tokens, longWrites = 0, at = Date.now()) => {
    if (!model) return null;
    const [day, days] = [Math.floor(at / DAY_MS), known.get(model) ?? new Map<number, ModelPrice | null>()];
    if (!days.has(day)) known.set(model, days.set(day, lookUp(model, new Date((day + 0.5) * DAY_MS))));
    const rates = days.get(day);
    return rates ? costOf(rates, tokens, longWrites) : null;
  };
}

function asListed({ input, output, cacheRead, cacheWrite, cacheWriteLong = 2 * input }: Price): ModelPrice {
  return {
    input_mtok: input,
    output_mtok: output,
    cache_read_mtok: cacheRead,
    cache_write_mtok: cacheWrite,
    cache_write_1h_mtok: cacheWriteLong,
  };
}

function costOf(rates: ModelPrice, { input, output, cacheRead, cacheWrite }: Tokens, longWrites: number): number {
  // A long prompt puts all of a call's tokens in a higher tier.
  const size = input + cacheRead + cacheWrite;
  const rateOf = (rate: ModelPrice["input_mtok"], otherwise: number): number =>
    typeof rate === "object"
      ? (rate.tiers.findLast(({ start }) => size > start)?.price ?? rate.base)
      : (rate ?? otherwise);
  const fresh = rateOf(rates.input_mtok, 0);
  const written = rateOf(rates.cache_write_mtok, fresh);
  const writes = (cacheWrite - longWrites) * written + longWrites * rateOf(rates.cache_write_1h_mtok, written);
  return (
    (input * fresh +
      output * rateOf(rates.output_mtok, 0) +
      cacheRead * rateOf(rates.cache_read_mtok, fresh) +
      writes) /
    1e6
  );
}
