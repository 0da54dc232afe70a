import { copyFileSync, existsSync, lstatSync, mkdtempSync, rmSync, statSync, utimesSync } from "node:fs";
import { join, resolve } from "node:path";
import { SurefootError } from "@surefoot/common";
import { ensureDataFolder } from "./data-folder.js";
import { git, records } from "./git.js";
import { ObjectStore, OWN_INDEX } from "./objects.js";
import { workingTree } from "./working-tree.js";
import type { Workspace } from "./workspace.js";

/** GitHub's own limit on a file. */
const MAX_FILE_MIB = 100;
const MAX_TOTAL_MIB = 500;

type Run = (args: string[], input?: string) => Promise<Buffer>;

/**
 * The id of the git tree that committing every file would give. New objects go to the data folder, so the
 * repository's own objects, index and files stay as they were. Throws `UNRESOLVED_CONFLICTS` or `CHANGE_TOO_LARGE`.
 */
export async function snapshotTree(workspace: Workspace): Promise<string> {
  const { root } = workspace;
  const tree = workingTree(workspace);
  const scratch = mkdtempSync(join(ensureDataFolder(workspace, "scratch"), "snapshot-"));
  const env: Record<string, string> = { GIT_INDEX_FILE: join(scratch, "index") };
  const run: Run = (args, input) => git(root, [...OWN_INDEX, "-c", "core.safecrlf=false", ...args], { env, input });
  try {
    if (workspace.git) {
      Object.assign(env, new ObjectStore(workspace).env);
      await copyIndex(root, join(scratch, "index"));
      await run(["update-index", "-q", "--unmerged", "--ignore-submodules", "--refresh", "--force-write-index"]);
      trust(join(scratch, "index"));
      await stageChanges(root, run);
      trust(join(scratch, "index"));
    } else {
      await git(scratch, ["init", "--quiet", "--bare", "--object-format=sha1", "git"]);
      const objects = ensureDataFolder(workspace, "snapshots");
      Object.assign(env, { GIT_DIR: join(scratch, "git"), GIT_WORK_TREE: root, GIT_OBJECT_DIRECTORY: objects });
      await add(
        root,
        (await tree.list()).map(({ path }) => path),
        run,
      );
    }
    return (await run(["write-tree"])).toString().trim();
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Starting from the user's index keeps tracked files that are also ignored, and spares hashing the unchanged. */
async function copyIndex(root: string, copy: string): Promise<void> {
  const index = resolve(root, (await git(root, ["rev-parse", "--git-path", "index"])).toString().trimEnd());
  if (!existsSync(index)) return;
  const { atime, mtime } = statSync(index);
  copyFileSync(index, copy);
  // Git re-reads files that are as new as the index. A newer copy would make it trust them.
  utimesSync(copy, atime, mtime);
}

/** Writing an index marks the files that have changed. Without this, each later command would read a new checkout again. */
function trust(index: string): void {
  const later = new Date(Date.now() + 60_000);
  utimesSync(index, later, later);
}

async function stageChanges(root: string, run: Run): Promise<void> {
  const [tracked, untracked] = await Promise.all([
    run(["diff-files", "-z", "--name-status", "--ignore-submodules=dirty"]).then(records),
    run(["ls-files", "-z", "--others", "--exclude-standard"]).then(records),
  ]);
  const marked = (statuses: string): string[] =>
    tracked.filter((_, at) => at % 2 === 1 && statuses.includes(tracked[at - 1] ?? "?"));
  if (marked("U").length > 0) {
    throw new SurefootError(
      "UNRESOLVED_CONFLICTS",
      `There are unresolved conflicts in ${marked("U").slice(0, 5).join(", ")}.`,
      {
        hint: "Resolve them and `git add` the files, or abort the merge or rebase.",
      },
    );
  }
  if (marked("D").length > 0)
    await run(["update-index", "--force-remove", "-z", "--stdin"], `${marked("D").join("\0")}\0`);
  // An untracked path that ends in a slash is another repository or worktree.
  await add(root, [...marked("AMT"), ...untracked.filter((path) => !path.endsWith("/"))], run);
}

async function add(root: string, paths: readonly string[], run: Run): Promise<void> {
  const sizes = paths
    .map((path) => ({ path, mebibytes: sizeOf(join(root, path)) / 2 ** 20 }))
    .sort((a, b) => b.mebibytes - a.mebibytes);
  const [largest] = sizes;
  if (!largest) return;
  const total = sizes.reduce((sum, { mebibytes }) => sum + mebibytes, 0);
  if (largest.mebibytes > MAX_FILE_MIB || total > MAX_TOTAL_MIB) {
    const message = `${largest.path} is ${Math.ceil(largest.mebibytes)} MiB, of ${Math.ceil(total)} MiB that is not committed.`;
    throw new SurefootError("CHANGE_TOO_LARGE", `${message} The limits are ${MAX_FILE_MIB} and ${MAX_TOTAL_MIB} MiB.`, {
      hint: "Add it to .gitignore or .git/info/exclude, or move it out of the repository.",
    });
  }
  await run(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], `${paths.join("\0")}\0`);
}

function sizeOf(path: string): number {
  return existsSync(path) ? lstatSync(path).size : 0;
}
