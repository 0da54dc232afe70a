import { COUPON_ISSUE } from "@surefoot/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_TEXT_BYTES } from "./clean.js";
import { parseQuery } from "./query.js";

const weightOf = (text, word) => parseQuery(text).terms.find((term) => term.word === word)?.weight;

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte order mark", (text) => `\ufeff${text}`],
  ["blank lines and trailing spaces", (text) => `\n\n${text.replaceAll("\n", "  \n\n")}`],
  ["decomposed accents", (text) => text.normalize("NFD")],
  ["colour codes", (text) => text.replace("coupon", "\x1b[31mcoupon\x1b[0m")],
  ["a template's comments and an image", (text) => `<!-- Describe\nthe bug -->${text}![shot](https://a.example/b.png)`],
])("%s change nothing", (_, vary) => {
  expect(parseQuery(vary(COUPON_ISSUE))).toEqual(parseQuery(COUPON_ISSUE));
});

test.each(["Cart is empty", "# Cart is empty", "**Title:** Cart is empty", "## Title\nCart is empty"])(
  "finds the title of %j",
  (start) => expect(parseQuery(`${start}\nMore words.`).title).toBe("Cart is empty"),
);

test("a word weighs most in the title, less in prose, and least in code", () => {
  const text = "Cart jams\nThe gasket leaks.\n```\nsprocket\n```";
  expect(weightOf(text, "cart")).toBeGreaterThan(weightOf(text, "gasket"));
  expect(weightOf(text, "gasket")).toBeGreaterThan(weightOf(text, "sprocket"));
});

test("a credential in the text is not searched for", () => {
  expect(JSON.stringify(parseQuery("Login fails with AKIAIOSFODNN7EXAMPLE"))).not.toMatch(/iosfodnn/i);
});

test.each([
  [" \r\n\t", "EMPTY_TEXT"],
  ["é".repeat(MAX_TEXT_BYTES / 2 + 1), "TEXT_TOO_LONG"],
])("refuses text that is empty or too long (%#)", (text, code) => {
  expect(() => parseQuery(text)).toThrow(expect.objectContaining({ code, hint: expect.any(String) }));
});

test("any text gives distinct words with positive weights, heaviest first", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("```", "<!--", "\n", "a/b.py:1", "(*[", "fooBar"),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { terms } = parseQuery(`${pieces.join("")}.`);
      const weights = terms.map(({ weight }) => weight);
      expect(new Set(terms.map(({ word }) => word)).size).toBe(terms.length);
      expect(weights).toEqual(weights.filter((weight) => weight > 0).sort((a, b) => b - a));
    }),
  );
});
