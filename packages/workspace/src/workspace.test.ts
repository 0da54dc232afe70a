import { renameSync } from "node:fs";
import { tempFolder, tempRepo } from "@surefoot/testing";
import { afterEach, expect, test, vi } from "vitest";
import { ensureDataFolder } from "./data-folder.js";
import { openWorkspace } from "./workspace.js";

afterEach(() => vi.unstubAllEnvs());

test("finds the root from a folder inside it", async () => {
  const repo = tempRepo({ "src/deep/a.ts": "" });
  expect(await openWorkspace(repo.path("src/deep"))).toMatchObject({ root: repo.root, git: { bare: false } });
});

test("a repository keeps its id across worktrees and moves, and a clone gets its own", async () => {
  const repo = tempRepo({ "a.ts": "" });
  const other = tempFolder();
  const { id } = await openWorkspace(repo.root);
  repo.git("worktree", "add", other.path("linked"));
  repo.git("clone", ".", other.path("clone"));
  const clone = await openWorkspace(other.path("clone"));
  renameSync(other.path("clone"), other.path("moved"));

  expect(await openWorkspace(other.path("linked"))).toMatchObject({ id, root: other.path("linked") });
  expect(clone.id).not.toBe(id);
  expect((await openWorkspace(other.path("moved"))).id).toBe(clone.id);
});

test("callers that race to name a repository agree", async () => {
  const repo = tempRepo();
  const opened = await Promise.all(Array.from({ length: 6 }, () => openWorkspace(repo.root)));
  expect(new Set(opened.map(({ id }) => id)).size).toBe(1);
});

test("a folder with no git is a workspace too", async () => {
  const folder = tempFolder({ "a.py": "" });
  expect(await openWorkspace(folder.root)).toMatchObject({ root: folder.root, git: null });
});

test("refuses the home folder, even when it is a repository, but not a project below it", async () => {
  const home = tempRepo({ "project/a.py": "" });
  vi.stubEnv("HOME", home.root);
  await expect(openWorkspace(home.root)).rejects.toMatchObject({
    code: "NOT_A_PROJECT",
    message: expect.stringContaining("home folder"),
  });
  await expect(openWorkspace("/")).rejects.toMatchObject({ code: "NOT_A_PROJECT" });
  expect((await openWorkspace(home.path("project"))).root).toBe(home.path("project"));
});

test("is not misled by the variables that git gives its hooks", async () => {
  const [repo, other] = [tempRepo(), tempRepo()];
  vi.stubEnv("GIT_DIR", other.path(".git"));
  expect((await openWorkspace(repo.root)).git.commonDir).toBe(repo.path(".git"));
});

test("names a folder that is missing, or is a file", async () => {
  const folder = tempFolder({ file: "" });
  await expect(openWorkspace(folder.path("absent"))).rejects.toMatchObject({ code: "NO_SUCH_FOLDER" });
  await expect(openWorkspace(folder.path("file"))).rejects.toMatchObject({ code: "NO_SUCH_FOLDER" });
});

test("a data folder inside the repository stays out of git's sight", async () => {
  const repo = tempRepo({ "a.ts": "" });
  ensureDataFolder(await openWorkspace(repo.root, { data: repo.path("data") }), "index");
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("a data folder that cannot be made is an error with a cure", async () => {
  const repo = tempRepo({ file: "" });
  const workspace = await openWorkspace(repo.root, { data: repo.path("file") });
  expect(() => ensureDataFolder(workspace, "index")).toThrow(expect.objectContaining({ code: "DATA_UNWRITABLE" }));
});

test("a folder that its repository ignores is a workspace of its own", async () => {
  const repo = tempRepo({ ".gitignore": "scratch/\n" }).write({ "scratch/try/a.py": "" });
  expect(await openWorkspace(repo.path("scratch/try"))).toMatchObject({ root: repo.path("scratch/try"), git: null });
});
