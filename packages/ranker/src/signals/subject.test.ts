import { SHOP } from "@surefoot/testing";
import { expect, test } from "vitest";
import { measure } from "../../test/helpers.js";

test("subject: source that defines something, or the docs when the title is about them", async () => {
  const files = { ...SHOP, "src/__init__.py": "import cart\n" };
  const source = Object.keys(SHOP).filter((path) => path.startsWith("src/"));
  expect((await measure("subject", files, "Coupons expire late")).order).toEqual(source);
  expect((await measure("subject", files, "Docs: coupons expire late")).order).toEqual([
    "README.md",
    "docs/coupons.md",
  ]);
});
