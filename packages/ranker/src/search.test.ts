import { SHOP } from "@surefoot/testing";
import { expect, test } from "vitest";
import { def, viewing } from "../test/helpers.js";
import { search } from "./search.js";

const find = (files, query, options?) => viewing(files, (view) => search(view, query, options));

test("a name's definition comes before its uses", async () => {
  const { hits } = await find(SHOP, "apply_coupon");
  expect(hits[0]).toEqual({
    path: "src/coupons.py",
    start: 5,
    end: 9,
    symbol: "apply_coupon",
    kind: "function",
    preview: "def apply_coupon(total, coupon, today):",
  });
  expect(hits.map(({ symbol }) => symbol)).toContain("Cart.checkout");
});

test.each(["Cart.subtotal", "Cart::subtotal()", "subtotal"])("%s finds the method", async (query) => {
  expect((await find(SHOP, query)).hits[0]).toMatchObject({ symbol: "Cart.subtotal", start: 11, end: 12 });
});

test("an identifier is not found by one of its parts", async () => {
  expect(await find(SHOP, "parcel_tracking")).toEqual({ hits: [], total: 0 });
});

test.each(['"postage" AND (zone', "postage.*[", "postage'; DROP TABLE blobs; --", "NEAR(postage) -zone^"])(
  "%s is text",
  async (query) => expect((await find(SHOP, query)).hits[0].symbol).toBe("postage"),
);

test("counts the hits that it leaves out", async () => {
  const all = await find(SHOP, "coupon");
  expect(await find(SHOP, "coupon", { top: 2 })).toEqual({ hits: all.hits.slice(0, 2), total: all.hits.length });
});

test("a preview holds no credential", async () => {
  const { hits } = await find({ "a.py": def("connect", "sprocket AKIAIOSFODNN7EXAMPLE") }, "sprocket");
  expect(hits[0].preview).toBe('return "sprocket [redacted]"');
});
