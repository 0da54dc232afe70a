import { SHOP, tempFolder, tempRepo } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import { expect, test } from "vitest";
import { tasksFromHistory } from "./from-history.js";

const tasksOf = async ({ root }) => tasksFromHistory(await openWorkspace(root, { data: tempFolder().root }));

test("a commit that edits source is a task at its parent; chores, docs and terse commits are not", async () => {
  const repo = tempRepo(SHOP);
  const parent = repo.git("rev-parse", "HEAD");
  repo.commit("Expire a coupon on its last day\n\nSigned-off-by: Test", {
    "src/coupons.py": SHOP["src/coupons.py"].replace("<", "<="),
    "tests/test_coupons.py": "",
  });
  repo.commit("Explain coupons in more words", { "docs/coupons.md": "More." });
  repo.commit("Bump the version to 2.0", { "src/cart.py": "version = 2" });
  repo.commit("wip", { "src/cart.py": "version = 3" });
  expect(await tasksOf(repo)).toMatchObject([
    {
      commit: parent,
      language: "python",
      statement: "Expire a coupon on its last day",
      gold: [{ path: "src/coupons.py", lines: [[2, 2]] }],
    },
  ]);
});

test("a history with no such commit is refused, with a hint", async () => {
  await expect(tasksOf(tempRepo(SHOP))).rejects.toMatchObject({ code: "NO_TASKS", hint: /unshallow/ });
});
