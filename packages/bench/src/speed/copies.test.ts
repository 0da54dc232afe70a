import { SHOP, tempFolder, tempRepo } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import { expect, test } from "vitest";
import { multiply } from "./copies.js";

test("a multiplied repository repeats no blob, and each copy has names of its own", async () => {
  const large = tempFolder();
  await multiply(await openWorkspace(tempRepo(SHOP).root, { data: large.root }), "HEAD", large.root, 3);
  large.git("add", "-A");
  const blobs = large.git("ls-files", "--stage").match(/\b\w{40}\b/g);
  expect(new Set(blobs).size).toBe(3 * Object.keys(SHOP).length);
  expect(new Set(large.git("grep", "-ho", "def apply_coupon[a-z]*").split("\n")).size).toBe(3);
});
