import { readFileSync } from "node:fs";
import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { estimateTokens } from "./tokens.js";

test.each(["secrets.ts", "error.ts", "../package.json", "../../../LICENSE"])(
  "errs high on %s, but not by half",
  (path) => {
    const text = readFileSync(new URL(path, import.meta.url), "utf8");
    const ratio = estimateTokens(text) / countTokens(text);
    expect(ratio).toBeGreaterThanOrEqual(1);
    expect(ratio).toBeLessThan(1.5);
  },
);

test("errs high on hashes, Base64 and other scripts", () => {
  const bytes = fc.uint8Array({ minLength: 400, maxLength: 600 }).map((array) => Buffer.from(array));
  const script = (first) => bytes.map((all) => String.fromCodePoint(...[...all].map((byte) => first + (byte % 32))));
  const texts = [bytes.map((all) => all.toString("hex")), bytes.map((all) => all.toString("base64"))];
  fc.assert(
    fc.property(fc.oneof(...texts, ...[0x430, 0x4e00, 0x1f600].map(script)), (text) => {
      expect(estimateTokens(text)).toBeGreaterThanOrEqual(countTokens(text));
    }),
    { numRuns: 40 },
  );
});
