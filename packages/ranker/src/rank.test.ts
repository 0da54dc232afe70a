import { COUPON_ISSUE, SHOP } from "@surefoot/testing";
import { expect, test } from "vitest";
import { briefOf, def } from "../test/helpers.js";

const paths = ({ files }) => files.map(({ path }) => path);

test.each([
  [COUPON_ISSUE, "src/coupons.py"],
  ["The test suite crashes on an expired coupon", "src/coupons.py"],
  [
    "An expired coupon gives a discount\nThe docs say it does not, and so does tests/test_coupons.py.",
    "src/coupons.py",
  ],
  ["The documentation on expired coupons is outdated", "docs/coupons.md"],
  ["Fix a typo in the README", "README.md"],
  ["test_expired_coupon_gives_no_discount is flaky", "tests/test_coupons.py"],
  ["Checkout is flaky: an expired coupon sometimes gives a discount", "src/coupons.py"],
  ["Add tests for a coupon's discount", "tests/test_coupons.py"],
])("source leads, unless the text is about docs or tests: %j", async (text, first) => {
  expect(paths(await briefOf(SHOP, text))[0]).toBe(first);
});

test("a vendored copy ranks below the project's own", async () => {
  const files = { ...SHOP, "deps/shop/coupons.py": SHOP["src/coupons.py"] };
  expect(paths(await briefOf(files, "apply_coupon ignores the expiry date"))[0]).toBe("src/coupons.py");
});

test("ties go to the earlier path", async () => {
  const files = { "z/gear.py": def("spin_gear"), "a/gear.py": def("spin_gear"), "m/gear.py": def("spin_gear") };
  expect(paths(await briefOf(files, "spin_gear stalls"))).toEqual(["a/gear.py", "m/gear.py", "z/gear.py"]);
});

test("a caller's signal lifts a file that shares no word with the text, and is given as its reason", async () => {
  const signals = [{ reason: "open in the editor", weight: 30, scores: new Map([["src/shipping.py", 1]]) }];
  const { files } = await briefOf(SHOP, "expired coupon", { signals });
  expect(files[0]).toMatchObject({ path: "src/shipping.py", reasons: ["open in the editor"] });
});

test("confidence is high when one file stands out, and low when several are alike", async () => {
  expect((await briefOf(SHOP, "render_invoice drops the currency")).confidence).toBe("high");
  const alike = Object.fromEntries([..."abcdef"].map((name) => [`${name}.py`, def("spin_gear", name)]));
  expect((await briefOf(alike, "spin_gear stalls")).confidence).toBe("low");
});

test("a text that only brushes the repository does not get high confidence, though one file stands out", async () => {
  const files = { "graphs.py": def("cluster", "the path through each node"), "matrix.py": def("determinant") };
  const text = `Kubernetes ingress gives a 502 after the TLS certificate is rotated
The nginx controller in our cluster keeps routing this path to a pod on a drained node.`;
  expect((await briefOf(files, text)).confidence).not.toBe("high");
});

test("one incidental word is no ground for high confidence, however few the files", async () => {
  expect((await briefOf({ "a.py": def("add", "numbers") }, "Phone numbers rejected")).confidence).not.toBe("high");
});
