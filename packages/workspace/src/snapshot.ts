import { copyFileSync, existsSync, mkdtempSync, rmSync, statSync, utimesSync } from "node:fs";
import { join, resolve } from "node:path";
import { ensureDataFolder } from "./data-folder.js";
import { git } from "./git.js";
import { workingTree } from "./working-tree.js";
import type { Workspace } from "./workspace.js";

/**
 * The id of the git tree that committing every file would give. New objects go to the data folder, so the
 * repository's own objects, index and files stay as they were.
 */
export async function snapshotTree(workspace: Workspace): Promise<string> {
  const { root } = workspace;
  const tree = workingTree(workspace);
  const objects = ensureDataFolder(workspace, "snapshots");
  const scratch = mkdtempSync(join(ensureDataFolder(workspace, "scratch"), "snapshot-"));
  const env: Record<string, string> = { GIT_INDEX_FILE: join(scratch, "index"), GIT_OBJECT_DIRECTORY: objects };
  // A split index would write its shared part beside the user's own.
  const run = (args: string[], input?: string): Promise<Buffer> =>
    git(root, ["-c", "core.splitIndex=false", "-c", "core.hooksPath=/dev/null", ...args], { env, input });
  try {
    if (workspace.git) {
      env.GIT_ALTERNATE_OBJECT_DIRECTORIES = JSON.stringify(join(workspace.git.commonDir, "objects"));
      await copyIndex(root, join(scratch, "index"));
      await run(["add", "--all"]);
    } else {
      await git(scratch, ["init", "--quiet", "--bare", "--object-format=sha1", "git"]);
      Object.assign(env, { GIT_DIR: join(scratch, "git"), GIT_WORK_TREE: root });
      const paths = (await tree.list()).map((entry) => `${entry.path}\0`);
      await run(["update-index", "--add", "-z", "--stdin"], paths.join(""));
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
