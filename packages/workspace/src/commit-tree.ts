import { SurefootError } from "@surefoot/common";
import { git, records } from "./git.js";
import { byPath, checkFileCount, type Tree, type TreeEntry } from "./tree.js";
import type { Workspace } from "./workspace.js";

const BYTES_PER_READ = 8 << 20;

export async function findCommit(workspace: Workspace, revision: string): Promise<string | null> {
  if (!workspace.git || revision.startsWith("-")) return null;
  const args = ["rev-parse", "--quiet", "--verify", `${revision}^{commit}`];
  return (await git(workspace.root, args, { accept: [0, 1] })).toString().trim() || null;
}

/** The full id of the commit that `revision` names. Throws `UNKNOWN_REVISION` if there is none. */
export async function resolveCommit(workspace: Workspace, revision: string): Promise<string> {
  const commit = await findCommit(workspace, revision);
  if (commit) return commit;
  throw new SurefootError("UNKNOWN_REVISION", `${workspace.root} has no commit named ${revision}.`, {
    hint: "Check the name with `git log`. A shallow clone may need `git fetch --unshallow`.",
  });
}

/** The files of a commit, read from git's objects with no checkout. Submodules are left out. */
export async function commitTree(workspace: Workspace, revision: string): Promise<Tree> {
  const commit = await resolveCommit(workspace, revision);
  return { ...storedTree(workspace, commit), head: async () => commit };
}

/** The files of a git tree, with no history. `env` tells git where else to look for objects. */
export function storedTree(workspace: Workspace, id: string, env?: Record<string, string>): Tree {
  return {
    head: async () => null,
    async list() {
      const lines = records(await git(workspace.root, ["ls-tree", "-r", "-z", "--long", "--full-tree", id], { env }));
      checkFileCount(lines.length, workspace.root);
      return lines.flatMap(parseEntry).sort(byPath);
    },
    async *read(entries) {
      let group: TreeEntry[] = [];
      let bytes = 0;
      for (const entry of entries) {
        group.push(entry);
        bytes += entry.size;
        if (bytes < BYTES_PER_READ) continue;
        yield* readEntries(workspace.root, group, env);
        group = [];
        bytes = 0;
      }
      if (group.length > 0) yield* readEntries(workspace.root, group, env);
    },
  };
}

function parseEntry(line: string): TreeEntry[] {
  const tab = line.indexOf("\t");
  const [mode, type, blob = "", size] = line.slice(0, tab).split(/ +/);
  if (type !== "blob") return [];
  // The size is "BAD" for a blob that a partial clone lacks.
  const kind = mode === "120000" ? "symlink" : size === "BAD" ? "unreadable" : "file";
  return [{ path: line.slice(tab + 1), kind, size: Number(size) || 0, stamp: blob, blob }];
}

async function* readEntries(
  root: string,
  entries: readonly TreeEntry[],
  env?: Record<string, string>,
): ReturnType<Tree["read"]> {
  const contents = await readBlobs(
    root,
    entries.map(({ blob = "" }) => blob),
    env,
  );
  for (const [at, entry] of entries.entries()) yield [entry, contents[at] ?? null];
}

export async function readBlobs(
  root: string,
  ids: readonly string[],
  env?: Record<string, string>,
): Promise<(Uint8Array | null)[]> {
  if (ids.length === 0) return [];
  const output = await git(root, ["cat-file", "--batch=%(objectsize)", "--buffer"], {
    input: `${ids.join("\n")}\n`,
    env,
  });
  let at = 0;
  return ids.map(() => {
    const start = output.indexOf("\n", at) + 1;
    const size = Number(output.toString("latin1", at, start));
    const missing = Number.isNaN(size);
    at = missing ? start : start + size + 1;
    return missing ? null : output.subarray(start, start + size);
  });
}
