import { readFileSync } from "node:fs";
import { tempFolder, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { snapshotTree } from "./snapshot.js";
import { openWorkspace } from "./workspace.js";

const snapshot = async (folder) => snapshotTree(await openWorkspace(folder.root, { data: tempFolder().root }));
const FILES = { ".gitignore": "*.log", "a.js": "edited", "new/b.js": "new", "x.log": "" };

test("gives the tree that committing would, and leaves the repository as it was", async () => {
  const repo = tempRepo({ "a.js": "a" }).write(FILES);
  const state = () => [repo.git("count-objects"), readFileSync(repo.path(".git/index"), "hex")];
  const before = state();
  const tree = await snapshot(repo);
  expect(state()).toEqual(before);
  expect(repo.git("rev-parse", `${repo.commit("All")}^{tree}`)).toBe(tree);
});

test("a folder with no git, and a repository with no commit, give the same tree", async () => {
  const tree = tempRepo(FILES).git("rev-parse", "HEAD^{tree}");
  expect(await snapshot(tempFolder(FILES))).toBe(tree);
  expect(await snapshot(tempRepo().write(FILES))).toBe(tree);
});
