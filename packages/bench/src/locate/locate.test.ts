import { COUPON_ISSUE, SHOP, tempFolder, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { task } from "../../test/helpers.js";
import { visitTasks } from "../tasks/visit.js";
import { benchLocate } from "./locate.js";

const inRepo = ({ root }) => ({ repos: root, data: tempFolder().root });

test("scores three arms, with tokens, and whether the brief quotes the fix", async () => {
  const repo = tempRepo(SHOP);
  const tasks = [
    task("hit", "HEAD", COUPON_ISSUE, "src/coupons.py"),
    task("miss", "HEAD", "render_invoice drops the currency", "src/shipping.py"),
  ];
  const { groups, results, losses } = await benchLocate(tasks, inRepo(repo));
  // The docs and the tests have more of the issue's words, and only Surefoot looks past them.
  expect(results[0].arms).toMatchObject({ surefoot: { ranks: [1] }, bm25: { ranks: [4] }, grep: { ranks: [3] } });
  expect(groups).toMatchObject([{ name: "python", tasks: 2, quotesFix: { value: 50 } }]);
  expect(groups[0].arms.surefoot.acc1.value).toBe(50);
  expect(Object.values(results[0].arms).every(({ tokens }) => tokens > 100)).toBe(true);
  expect(losses).toEqual([]);
});

test("lists a task that another arm has and Surefoot has not", async () => {
  const sources = [..."abcdef"].map((name) => [`${name}.py`, `def spin_gear(): return "${name}"`]);
  const repo = tempRepo({ ...Object.fromEntries(sources), "docs/notes.md": "spin_gear spin_gear spin_gear" });
  const { losses } = await benchLocate([task("docs", "HEAD", "spin_gear stalls", "docs/notes.md")], inRepo(repo));
  expect(losses).toMatchObject([{ id: "docs", to: ["bm25", "grep"] }]);
});

test("a task sees its own commit, and no later file or commit message, even once those are indexed", async () => {
  const repo = tempRepo(SHOP);
  const before = repo.git("rev-parse", "HEAD");
  const after = repo.commit("Mend the zeppelin", { "src/cart.py": "zeppelin = 1\n", "later.py": "zeppelin = 2\n" });
  const options = inRepo(repo);
  const seen = async (commit) => {
    const { results } = await visitTasks([task("a", commit, "zeppelin", "x")], options, async ({ view }) => ({
      files: (await view.postings("text", ["zeppelin"]))[0].files.length,
      commits: view.history.mentioning(["zeppelin"])[0].length,
    }));
    return results[0];
  };
  expect(await seen(after)).toEqual({ files: 2, commits: 1 });
  expect(await seen(before)).toEqual({ files: 0, commits: 0 });
});

test("finds bare clones by their mirror's name, and reports a task that cannot run instead of scoring it", async () => {
  const clones = tempFolder();
  clones.git("clone", "--quiet", "--bare", tempRepo(SHOP).root, "fork/shop.git");
  const tasks = [
    task("runs", "HEAD", COUPON_ISSUE, "src/coupons.py", { mirror: "fork/shop" }),
    task("no clone", "HEAD", COUPON_ISSUE, "src/coupons.py"),
    task("no commit", "f".repeat(40), COUPON_ISSUE, "src/coupons.py", { mirror: "fork/shop" }),
  ];
  const report = await benchLocate(tasks, inRepo(clones));
  expect([report.tasks, ...report.notRun.map(({ id }) => id)]).toEqual([1, "no clone", "no commit"]);
  await expect(benchLocate(tasks.slice(1), inRepo(clones))).rejects.toMatchObject({ code: "NO_TASKS" });
});
