import { symlinkSync } from "node:fs";
import { tempFolder, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { blobId, checkFileCount } from "./tree.js";
import { listIgnored, workingTree } from "./working-tree.js";
import { openWorkspace } from "./workspace.js";

const list = async (folder) => workingTree(await openWorkspace(folder.root)).list();
const paths = async (folder) => (await list(folder)).map(({ path }) => path);
const IGNORING = {
  ".gitignore": "*.log\n",
  "a/.gitignore": "out/\r\n!keep.log\r\n",
  "a/out/x.js": "",
  "a/keep.log": "",
  "b.log": "",
  "a/é 中.js": "",
};

test("lists tracked files and untracked ones, but not ignored or deleted ones", async () => {
  const repo = tempRepo({ "gone.js": "" }).remove("gone.js").write(IGNORING);
  expect(await paths(repo)).toEqual([".gitignore", "a/.gitignore", "a/keep.log", "a/é 中.js"]);
  expect(await listIgnored(await openWorkspace(repo.root))).toHaveLength(2);
});

test("a folder with no git is listed as git would list it", async () => {
  const folder = tempFolder({ ...IGNORING, "node_modules/x/index.js": "" });
  expect(await paths(folder)).toEqual(await paths(tempRepo().write(IGNORING)));
});

test("a repository with no commit has files, and no head", async () => {
  const repo = tempRepo().write({ "a.js": "" });
  expect(await paths(repo)).toEqual(["a.js"]);
  expect(await workingTree(await openWorkspace(repo.root)).head()).toBeNull();
});

test("takes in submodules, only names nested repositories, and leaves out worktrees", async () => {
  const repo = tempRepo({ "a.js": "" });
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", tempRepo({ "lib.js": "" }).root, "sub");
  repo.git("worktree", "add", "linked");
  repo.git("clone", ".", "nested");
  expect(await paths(repo)).toEqual([".gitmodules", "a.js", "nested", "sub/lib.js"]);
  repo.git("submodule", "deinit", "--force", "sub");
  const entries = await workingTree(await openWorkspace(repo.root)).list();
  expect(entries.filter(({ kind }) => kind === "repository").map(({ path }) => path)).toEqual(["nested", "sub"]);
});

test("follows no symlink, not even one that replaced a tracked folder", async () => {
  const outside = tempFolder({ "a.js": "private" });
  const repo = tempRepo({ "src/a.js": "" }).remove("src");
  symlinkSync(outside.root, repo.path("src"));
  symlinkSync(outside.path("a.js"), repo.path("link.js"));
  const entries = await list(repo);
  expect(entries.map(({ path, kind }) => [path, kind])).toEqual([
    ["link.js", "symlink"],
    ["src", "symlink"],
  ]);
  for await (const [, bytes] of workingTree(await openWorkspace(repo.root)).read(entries)) expect(bytes).toBeNull();
});

test("a file written a moment ago has no stamp to be trusted by", async () => {
  expect((await list(tempRepo().write({ "a.js": "" })))[0].stamp).toBeNull();
});

test.each(["sha1", "sha256"])("blob ids agree with git's in a %s repository", async (format) => {
  const repo = tempFolder({ "a.txt": "é\r\n" });
  repo.git("init", `--object-format=${format}`);
  expect(blobId(await openWorkspace(repo.root), Buffer.from("é\r\n"))).toBe(repo.git("hash-object", "a.txt"));
});

test("refuses more than 200,000 files", () => {
  checkFileCount(200_000, "/repo");
  expect(() => checkFileCount(200_001, "/repo")).toThrow("more than 200,000 files");
});
