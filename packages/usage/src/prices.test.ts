import { calcPrice } from "@pydantic/genai-prices";
import fc from "fast-check";
import { expect, test } from "vitest";
import manifest from "../package.json";
import { PRICES, pricer } from "./prices.js";

const MILLION_WRITES = { input: 0, output: 0, cacheRead: 0, cacheWrite: 1e6 };

test("a call costs what the table's own arithmetic says, in any tier", async () => {
  const [price, count] = [await pricer({}), fc.nat(150_000)];
  const models = fc.constantFrom("claude-opus-4-5", "claude-sonnet-4-5", "gemini-2.5-pro", "gpt-5");
  fc.assert(
    fc.property(
      models,
      fc.record({ input: count, output: count, cacheRead: count, cacheWrite: count }),
      (model, tokens) => {
        const { input, output, cacheRead, cacheWrite } = tokens;
        const usage = {
          input_tokens: input + cacheRead + cacheWrite,
          output_tokens: output,
          cache_read_tokens: cacheRead,
          cache_write_tokens: cacheWrite,
        };
        expect(price(model, tokens)).toBeCloseTo(calcPrice(usage, model).total_price, 9);
      },
    ),
  );
});

test("cache writes of the one-hour kind have their own rate", async () => {
  const price = await pricer({ Mine: { input: 3, output: 9, cacheWrite: 4 } });
  expect([price("claude-opus-4-5", MILLION_WRITES), price("claude-opus-4-5", MILLION_WRITES, 1e6)]).toEqual([6.25, 10]);
  expect([price("local/mine", MILLION_WRITES), price("mine", MILLION_WRITES, 1e6)]).toEqual([4, 6]);
});

test("an unknown model has no price", async () => {
  expect((await pricer({}))("no-such-model", MILLION_WRITES)).toBeNull();
});

test("the table's date is that of the version in use", () => {
  expect(manifest.dependencies[PRICES.source]).toBe(PRICES.version);
});
