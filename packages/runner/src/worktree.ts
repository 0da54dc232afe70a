// A task's own checkout. Its head is detached, so the user can check out the branch that it makes.
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isInside } from "@surefoot/common/internal";
import { addSubmodules, listInstalled } from "@surefoot/contract/internal";
import { copyFolder, marked, relocate } from "@surefoot/sandbox/internal";
import { type Books, grantedNeeds } from "@surefoot/tasks";
import { git, ObjectStore, type Workspace } from "@surefoot/workspace";
import type { Site } from "./site.js";

/** The user's git hooks are for the user's own checkout. */
const QUIET = ["-c", "core.hooksPath=/dev/null", "-c", "checkout.workers=0", "-c", "submodule.recurse=false"];

export function gitAt(site: Site, args: readonly string[], cwd = site.root): Promise<Buffer> {
  return git(cwd, [...QUIET, ...args], { env: marked(site.mark) });
}

export function adminOf({ git, root }: Workspace, name: string): string {
  return join(git?.commonDir ?? root, "worktrees", name);
}

export function isThere({ workspace }: Books, site: Site): boolean {
  return existsSync(site.root) && existsSync(join(adminOf(workspace, site.name), "HEAD"));
}

/** Git reads every worktree's folder when it adds one, and fails on one that is half made. */
async function inTurn<T>({ journal }: Books, work: () => Promise<T>): Promise<T> {
  for (; ; await sleep(10)) {
    const lease = journal.lease("worktrees");
    if (lease) return work().finally(() => lease.release());
  }
}

export async function removeWorktree(books: Books, site: Site): Promise<void> {
  rmSync(site.root, { recursive: true, force: true, maxRetries: 5 });
  await inTurn(books, async () => rmSync(adminOf(books.workspace, site.name), { recursive: true, force: true }));
}

/** In place of whatever an earlier try left. Gives the ignored paths that were copied in. */
export async function makeWorktree(books: Books, site: Site, commit: string): Promise<string[]> {
  await removeWorktree(books, site);
  const add = ["worktree", "add", "--quiet", "--detach", "--no-checkout", site.root, commit];
  await inTurn(books, () => gitAt(site, add, books.workspace.root));
  const [installed] = await Promise.all([wantedPaths(books), gitAt(site, ["read-tree", "--reset", "-u", "HEAD"])]);
  if (existsSync(join(site.root, ".gitmodules")))
    await addSubmodules(books.workspace, new ObjectStore(books.workspace), commit, site.root);
  return copyInstalled(books.workspace, site, installed);
}

async function wantedPaths(books: Books): Promise<string[]> {
  const { root } = books.workspace;
  const granted = (await grantedNeeds(books)).flatMap((need) => /^file (.+)/.exec(need)?.[1] ?? []);
  const inside = granted.filter((path) => !isAbsolute(path) && isInside(join(root, path), root));
  return [...new Set([...(await listInstalled(books.workspace)), ...inside])].filter((path) =>
    existsSync(join(root, path)),
  );
}

/** They are copies, since an install through a link or a hard link would change the user's own. */
async function copyInstalled({ root }: Workspace, site: Site, paths: readonly string[]): Promise<string[]> {
  const isFolder = (path: string): boolean => statSync(join(root, path)).isDirectory();
  const absent = paths
    .map((path) => path.replace(/\/$/, ""))
    .filter((path) => !lstatSync(join(site.root, path), { throwIfNoEntry: false }) && isPlainWay(site.root, path));
  if (absent.length === 0) return [];
  // What only the user's uncommitted rules ignore would become a part of the change.
  const input = absent.map((path) => `./${path}${isFolder(path) ? "/" : ""}\0`).join("");
  const ignored = (await git(site.root, ["check-ignore", "-z", "--stdin"], { input, accept: [0, 1] })).toString();
  const copied = absent.filter(
    (path) =>
      ignored.split("\0").some((one) => one.replace(/^\.\/|\/$/g, "") === path) || ignoresItself(join(root, path)),
  );
  for (const path of copied) {
    const [from, to] = [realpathSync.native(join(root, path)), join(site.root, path)];
    mkdirSync(dirname(to), { recursive: true });
    if (!isFolder(path)) cpSync(from, to, { preserveTimestamps: true });
    else {
      await copyFolder(from, to, marked(site.mark));
      if (!isInside(from, root)) relocate(to, from, to);
      relocate(to, root, site.root);
    }
  }
  return copied;
}

function ignoresItself(folder: string): boolean {
  const rules = join(folder, ".gitignore");
  return existsSync(rules) && /^\*\r?$/m.test(readFileSync(rules, "utf8"));
}

/** Whether no link leads a path elsewhere, as far as the path exists. */
export function isPlainWay(root: string, path: string): boolean {
  let full = root;
  for (const part of path.split("/")) {
    full = join(full, part);
    const stats = lstatSync(full, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return !stats?.isSymbolicLink();
  }
  return true;
}

/**
 * Call this before git is run in a worktree that a worker has had. One that could say where its repository is could
 * have git run a filter of its choosing, outside any sandbox. This also follows a repository that has moved.
 */
export function reattach({ workspace }: Books, site: Site, isIdle = true): Workspace {
  const admin = adminOf(workspace, site.name);
  const links = { [join(site.root, ".git")]: `gitdir: ${admin}\n`, [join(admin, "commondir")]: "../..\n" };
  for (const [path, text] of Object.entries(links)) {
    if (lstatSync(path, { throwIfNoEntry: false })?.isFile() && readFileSync(path, "utf8") === text) continue;
    rmSync(path, { recursive: true, force: true });
    writeFileSync(path, text);
  }
  // A git that was killed leaves its locks.
  for (const name of ["config.worktree", ...(isIdle ? ["index.lock", "HEAD.lock"] : [])])
    rmSync(join(admin, name), { force: true });
  return { ...workspace, root: site.root };
}
