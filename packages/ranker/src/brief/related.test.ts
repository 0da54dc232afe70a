import { SHOP } from "@surefoot/testing";
import { expect, test } from "vitest";
import { briefOf } from "../../test/helpers.js";

test("a brief names the callers of its likeliest definition, and the tests that get to it through them", async () => {
  const files = { ...SHOP, "src/other.py": "# is_expired(coupon)\nexpired_is = 1\n" };
  const { related, text } = await briefOf(files, "is_expired is wrong on the expiry date");
  expect(related[0]).toEqual({
    path: "src/coupons.py",
    symbol: "is_expired",
    callers: [{ path: "src/coupons.py", line: 6, symbol: "apply_coupon" }],
    tests: ["tests/test_coupons.py"],
  });
  expect(text).toContain(
    "- `is_expired`: called at `src/coupons.py:6` `apply_coupon`; tested in `tests/test_coupons.py`",
  );
});
