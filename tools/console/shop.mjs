// What the fixture's repository holds, and what its tasks do to it.
export const CONFIG = "run:\n  day: { dollars: 60, turns: 4000 }\n";

export const FILES = {
  "package.json": '{ "name": "shop", "private": true, "type": "module", "scripts": { "test": "node --test" } }\n',
  "README.md": "# Shop\n\nSee [the rules for prices](docs/prices.md).\n",
  "src/money.js": `export function round(cents) {
  return Math.floor(cents);
}

export function format(cents) {
  return \`$\${(round(cents) / 100).toFixed(2)}\`;
}
`,
  "src/coupons.js": `import { round } from "./money.js";

export function isValid(coupon, today) {
  return today < coupon.expires;
}

export function discount(coupon, cents, today) {
  return isValid(coupon, today) ? round(cents * coupon.share) : 0;
}
`,
  "src/cart.js": `import { discount } from "./coupons.js";
import { format, round } from "./money.js";

export function total(items, coupon, today) {
  const sum = items.reduce((cents, item) => cents + item.price, 0);
  return round(sum - discount(coupon, sum, today));
}

export function receipt(items, coupon, today) {
  return \`Total: \${format(total(items, coupon, today))}\`;
}
`,
  "test/cart.test.js": `import assert from "node:assert/strict";
import test from "node:test";
import { receipt, total } from "../src/cart.js";

const coupon = { expires: 10, share: 0.1 };

test("takes a coupon off", () => {
  assert.equal(total([{ price: 1000 }], coupon, 1), 900);
});

test("prints a receipt", () => {
  assert.equal(receipt([{ price: 1000 }], coupon, 1), "Total: $9.00");
});
`,
};

/** Each task makes one of these edits, under one of its titles. */
export const FIXES = [
  {
    ...{ path: "src/coupons.js", from: "today < coupon.expires", to: "today <= coupon.expires" },
    titles: [
      "A coupon is refused on its last day",
      "Coupons expire a day early at the till",
      "Honour a coupon until midnight",
    ],
  },
  {
    ...{ path: "src/money.js", from: "Math.floor(cents)", to: "Math.round(cents)" },
    titles: [
      "Totals are a cent short after a discount",
      "Round half a cent up, as the invoice does",
      "The receipt and the card charge differ",
    ],
  },
  {
    ...{ path: "src/cart.js", from: "cents + item.price", to: "cents + item.price * (item.count ?? 1)" },
    titles: [
      "The total ignores an item's quantity",
      "Charge for each copy of an item",
      "A bulk order is billed as one item",
    ],
  },
];

export const WORKERS = [
  { agent: "claude-code", model: "claude-opus-4-5", vendor: "anthropic" },
  { agent: "claude-code", model: "claude-sonnet-4-5", vendor: "anthropic" },
  { agent: "codex", model: "gpt-5", vendor: "openai" },
];
