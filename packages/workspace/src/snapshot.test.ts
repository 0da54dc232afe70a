import { readFileSync, symlinkSync, utimesSync } from "node:fs";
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

test("follows deletions, a file that became a folder and a folder that became a link, and leaves out a worktree", async () => {
  const repo = tempRepo({ gone: "", file: "", "folder/a": "" })
    .remove("gone")
    .remove("file")
    .remove("folder")
    .write({ "file/b": "" });
  symlinkSync("file", repo.path("folder"));
  const tree = await snapshot(repo);
  expect(repo.git("rev-parse", `${repo.commit("All")}^{tree}`)).toBe(tree);
  repo.git("worktree", "add", "-q", "inside");
  expect(await snapshot(repo)).toBe(tree);
});

test("unresolved conflicts are refused by name", async () => {
  const repo = tempRepo({ "é.js": "1" });
  repo.git("branch", "other");
  repo.commit("Two", { "é.js": "2" });
  repo.git("switch", "-q", "other");
  repo.commit("Three", { "é.js": "3" });
  expect(() => repo.git("merge", "main")).toThrow();
  await expect(snapshot(repo)).rejects.toMatchObject({
    code: "UNRESOLVED_CONFLICTS",
    message: expect.stringContaining("é.js"),
  });
});

test("an edit is seen though the file keeps its size and is no newer than the index", async () => {
  const repo = tempRepo({ "a.txt": "one\n", "b.txt": "two\n" });
  repo.git("config", "core.trustctime", "false");
  const then = new Date(Date.now() - 5000);
  const age = (...paths) => paths.map((path) => utimesSync(repo.path(path), then, then));
  age("a.txt", "b.txt");
  repo.git("update-index", "--refresh");
  repo.write({ "a.txt": "eno\n", "b.txt": "" });
  age("a.txt", "b.txt", ".git/index");
  const tree = await snapshotTree(await openWorkspace(repo.root, { data: tempFolder().root }));
  repo.git("add", "-A");
  expect(tree).toBe(repo.git("write-tree"));
  expect(tree).not.toBe(repo.git("rev-parse", "HEAD^{tree}"));
});
