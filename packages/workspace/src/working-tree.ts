import { closeSync, constants, existsSync, lstatSync, openSync, readdirSync, readFileSync, type Stats } from "node:fs";
import { SurefootError } from "@surefoot/common";
import { findCommit } from "./commit-tree.js";
import { git, records } from "./git.js";
import { byPath, checkFileCount, type Tree, type TreeEntry } from "./tree.js";
import type { Workspace } from "./workspace.js";

/** Some file systems keep times to the nearest two seconds, so a second write that soon can go unnoticed. */
const TIMESTAMP_BLUR_MS = 2000;

/**
 * The files on disk as git sees them: tracked, plus untracked and not ignored, with those of checked-out submodules.
 * The files of other repositories and worktrees nested inside are left out. No symlink is followed.
 */
export function workingTree(workspace: Workspace): Tree {
  const { root } = workspace;
  if (workspace.git?.bare) {
    throw new SurefootError("NO_WORKING_TREE", `${root} is a git directory, with no working tree.`, {
      hint: "Run Surefoot in a checkout, or name one with -C <dir>.",
    });
  }
  return {
    head: () => findCommit(workspace, "HEAD"),
    async list() {
      const entries: TreeEntry[] = [];
      const paths = workspace.git ? await gitPaths(root) : (await import("./folder-walk.js")).walkFolder(root);
      await collect(root, paths, entries);
      return entries.sort(byPath);
    },
    async *read(entries) {
      for (const entry of entries) yield [entry, readWithoutFollowing(`${root}/${entry.path}`)];
    },
  };
}

/** The files and folders that git ignores. A folder ends in `/`, and stands for all in it. `null` with no git. */
export async function listIgnored(workspace: Workspace): Promise<string[] | null> {
  if (!workspace.git) return null;
  const args = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const paths = records(await git(workspace.root, args));
  // Git lists a folder that holds only ignored files, and then those files. It counts as one path only if it ignores
  // itself, as a virtualenv does.
  const listed = new Set(paths);
  const whole = paths.filter((path) => path.endsWith("/") && listed.has(`${path}.gitignore`));
  return paths.filter((path, at) => {
    const folder = whole.find((one) => path.startsWith(one));
    return folder ? folder === path : !(path.endsWith("/") && paths[at + 1]?.startsWith(path));
  });
}

async function gitPaths(root: string): Promise<string[]> {
  const listed = records(await git(root, ["ls-files", "-z", "-t", "--cached", "--others", "--exclude-standard"]));
  // "S" marks a file that a sparse checkout may have left out.
  const present = listed.filter((line) => line[0] !== "S" || existsSync(`${root}/${line.slice(2)}`));
  // A file in conflict is listed once for each side.
  return [...new Set(present.map((line) => line.slice(2)))];
}

async function collect(root: string, paths: readonly string[], entries: TreeEntry[]): Promise<void> {
  checkFileCount(entries.length + paths.length, root);
  const trustedBefore = Date.now() - TIMESTAMP_BLUR_MS;
  const isRealFolder = realFolderCheck(root);
  for (const path of paths) {
    const stats = isRealFolder(parentOf(path)) ? inspect(`${root}/${path}`) : undefined;
    if (stats === undefined) continue;
    if (stats === "unreadable") entries.push({ path, kind: "unreadable", size: 0, stamp: null });
    else if (stats.isFile()) entries.push({ path, kind: "file", size: stats.size, stamp: stamp(stats, trustedBefore) });
    else if (stats.isSymbolicLink()) entries.push({ path, kind: "symlink", size: 0, stamp: null });
    else if (stats.isDirectory() && isClosedRepository(`${root}/${path}`))
      entries.push({ path: path.replace(/\/$/, ""), kind: "repository", size: 0, stamp: null });
    else if (stats.isDirectory() && !path.endsWith("/") && existsSync(`${root}/${path}/.git`)) {
      const inside = await gitPaths(`${root}/${path}`).catch(() => null);
      if (inside)
        await collect(
          root,
          inside.map((name) => `${path}/${name}`),
          entries,
        );
      else entries.push({ path, kind: "unreadable", size: 0, stamp: null });
    }
  }
}

/** Git lists a nested repository with a slash at its end. A worktree has a file for `.git`, and is no other repository. */
function isClosedRepository(folder: string): boolean {
  return folder.endsWith("/") ? existsSync(`${folder}.git/HEAD`) : readdirSync(folder).length === 0;
}

function stamp(stats: Stats, trustedBefore: number): string | null {
  if (stats.ctimeMs > trustedBefore) return null;
  return `${stats.size} ${Math.floor(stats.mtimeMs)} ${Math.floor(stats.ctimeMs)} ${stats.ino}`;
}

function inspect(path: string): Stats | "unreadable" | undefined {
  try {
    // A name that is not valid UTF-8 arrives with a replacement character, and cannot be opened by it.
    return lstatSync(path, { throwIfNoEntry: false }) ?? (path.includes("\ufffd") ? "unreadable" : undefined);
  } catch {
    return "unreadable";
  }
}

/** Git still lists a tracked file after one of its folders has been replaced by a symlink to somewhere else. */
function realFolderCheck(root: string): (folder: string) => boolean {
  const known = new Map([["", true]]);
  return function check(folder: string): boolean {
    let real = known.get(folder);
    if (real === undefined) {
      const stats = check(parentOf(folder)) ? inspect(`${root}/${folder}`) : undefined;
      real = stats === "unreadable" || stats?.isDirectory() === true;
      known.set(folder, real);
    }
    return real;
  };
}

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

function readWithoutFollowing(path: string): Uint8Array | null {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    return readFileSync(file);
  } catch {
    return null;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
