import type { Tokens } from "@surefoot/provider-bridge/drivers";
import type { Config } from "@surefoot/workspace";

/** What one call costs in dollars, at list prices. `null` for a model that has none. Nothing is fetched. */
export async function priceOf(model: string, tokens: Tokens, own: Config["prices"]): Promise<number | null> {
  // Some agents put the provider's name first.
  const names = [model, model.slice(model.lastIndexOf("/") + 1)].map((name) => name.toLowerCase());
  const [, rates] = Object.entries(own).find(([name]) => names.includes(name.toLowerCase())) ?? [];
  const { input, output, cacheRead, cacheWrite } = tokens;
  if (rates) {
    const cached = cacheRead * (rates.cacheRead ?? rates.input) + cacheWrite * (rates.cacheWrite ?? rates.input);
    return (input * rates.input + output * rates.output + cached) / 1e6;
  }
  const { calcPrice } = await import("@pydantic/genai-prices");
  const usage = {
    input_tokens: input + cacheRead + cacheWrite,
    cache_read_tokens: cacheRead,
    cache_write_tokens: cacheWrite,
    output_tokens: output,
  };
  return names.map((name) => calcPrice(usage, name)).find(Boolean)?.total_price ?? null;
}
