import { expect, test } from "vitest";
import { def, measure } from "../../test/helpers.js";

test("path: the words of folders and file names, and no reason for a word that every path has", async () => {
  const paths = ["shop/billing/refunds.py", "shop/billing/tax.py", "shop/stock/shelf.py", "shop/stock/bin.py"];
  const files = Object.fromEntries(paths.map((path) => [path, def("run")]));
  const { order, reason } = await measure("path", files, "A refund in the shop's billing is lost");
  expect(order.slice(0, 2)).toEqual(paths.slice(0, 2));
  expect([reason[paths[0]], reason[paths[2]]]).toEqual(["path matches refund, billing", undefined]);
});
