import { COUPON_ISSUE, SHOP, tempFolder, tempRepo } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import { expect, onTestFinished, test } from "vitest";
import { openFinder } from "./finder.js";

async function shop() {
  const repo = tempRepo(SHOP);
  const finder = openFinder(await openWorkspace(repo.root, { data: tempFolder().root }));
  onTestFinished(() => finder.close());
  return { repo, finder };
}

test("a finder answers calls made at once, follows the tree, and passes progress and errors back", async () => {
  const { repo, finder } = await shop();
  const progress = [];
  const [brief, impact] = await Promise.all([
    finder.brief(COUPON_ISSUE, { onProgress: ({ kind }) => progress.push(kind) }),
    finder.impact(["is_expired"]),
  ]);
  expect([brief.files[0].path, impact.tests, progress[0]]).toEqual([
    "src/coupons.py",
    ["tests/test_coupons.py"],
    "indexing",
  ]);
  repo.write({ "src/refund.py": "def refund_order(): pass\n" });
  expect((await finder.impactSince("HEAD")).symbols).toMatchObject([{ symbol: "refund_order", change: "add" }]);
  await expect(finder.outline("src/gone.py")).rejects.toMatchObject({ code: "NOT_INDEXED", hint: expect.any(String) });
  await expect(finder.search("x", { signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
});

test("an expanded search lists what a hit uses and what uses it, hop by hop", async () => {
  const { finder } = await shop();
  const { hits } = await finder.search("is_expired", { top: 1, expand: 2 });
  expect(hits.slice(0, 3).map(({ symbol, hop, direction, via }) => [symbol, hop, direction, via])).toEqual([
    ["is_expired", undefined, undefined, undefined],
    ["apply_coupon", 1, "uses", "is_expired"],
    ["Cart.checkout", 2, "uses", "apply_coupon"],
  ]);
});
