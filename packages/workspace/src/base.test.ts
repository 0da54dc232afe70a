import { Folder, tempFolder, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { defaultBase } from "./base.js";
import { openWorkspace } from "./workspace.js";

const baseOf = async ({ root }) => (await defaultBase(await openWorkspace(root))).commit;

test("on a branch it is the merge base, clean or not, and on the default branch HEAD", async () => {
  const repo = tempRepo({ a: "1" });
  const fork = repo.git("rev-parse", "HEAD");
  const later = repo.commit("Later", { a: "2" });
  expect(await baseOf(repo)).toBe(later);
  repo.git("switch", "-qc", "feature", fork);
  repo.commit("Work", { b: "1" });
  expect([await baseOf(repo), await baseOf(repo.write({ b: "2" }))]).toEqual([fork, fork]);
});

test("the default branch is the remote's, and a local copy that is behind does not hold the base back", async () => {
  const origin = tempRepo({ a: "1" });
  origin.git("switch", "-qc", "stable");
  const clone = new Folder(tempFolder().root);
  clone.git("clone", "-q", origin.root, ".");
  const tip = origin.commit("Later", { a: "2" });
  clone.git("fetch", "-q");
  clone.git("switch", "-qc", "feature", "origin/stable");
  clone.commit("Work", { b: "1" });
  expect(await baseOf(clone)).toBe(tip);
});

test("with no git, no commit or no shared history there is none", async () => {
  const orphan = tempRepo({ a: "1" });
  orphan.git("switch", "-q", "--orphan", "other");
  orphan.commit("Apart");
  for (const folder of [tempFolder(), tempRepo(), orphan])
    await expect(baseOf(folder)).rejects.toMatchObject({ code: "NO_BASE" });
});
