import { rmSync } from "node:fs";
import { join } from "node:path";
import { SurefootError } from "@surefoot/common";
import { git, ObjectStore, type Workspace } from "@surefoot/workspace";
import { askGit } from "@surefoot/workspace/internal";

const NOBODY = ["-c", "user.name=Surefoot", "-c", "user.email=surefoot@localhost"];

export async function isAncestor(workspace: Workspace, commit: string, of: string): Promise<boolean> {
  return (await askGit(workspace, "merge-base", commit, of)) === commit;
}

/** Commits a tree of Surefoot's snapshots into the repository, as the user if git knows who that is. No ref moves. */
export async function commitSnapshot(
  workspace: Workspace,
  tree: string,
  parents: readonly string[],
  message: string,
): Promise<string> {
  const { root } = workspace;
  const { env } = new ObjectStore(workspace);
  const args = ["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])];
  const made = await git(root, args, { env, input: message }).catch(() =>
    git(root, [...NOBODY, ...args], { env, input: message }),
  );
  const commit = made.toString().trim();
  const input = [commit, ...parents.map((parent) => `^${parent}`), ""].join("\n");
  await git(root, ["unpack-objects", "-q"], {
    input: await git(root, ["pack-objects", "-q", "--revs", "--stdout"], { env, input }),
  });
  return commit;
}

/** The tree of a merge, among the snapshots, or the paths that conflict. No checkout is touched. */
export async function mergeTrees(
  workspace: Workspace,
  ours: string,
  theirs: string,
): Promise<{ tree: string; conflicts: string[] }> {
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ours, theirs];
  const output = await git(workspace.root, args, { env: new ObjectStore(workspace).env, accept: [0, 1] }).catch(
    (cause) => {
      if (!/usage:|unknown rev/.test(cause.message)) throw cause;
      throw new SurefootError("GIT_TOO_OLD", "This git cannot merge outside a checkout.", {
        hint: "Install git 2.38 or later, or merge the branch yourself and run `surefoot verify`.",
        cause,
      });
    },
  );
  const [tree = "", ...conflicts] = output.toString().split("\0").filter(Boolean);
  return { tree, conflicts };
}

export const branchOf = (worktree: string): string => `surefoot/${worktree}`;

/** Fails if the branch is not at `from`, which is empty for one that must not exist. The caller holds its task's lease. */
export async function moveBranch(
  { root, git: own }: Workspace,
  branch: string,
  to: string,
  from: string,
): Promise<void> {
  rmSync(join(own?.commonDir ?? root, `refs/heads/${branch}.lock`), { force: true });
  await git(root, ["update-ref", "-m", "surefoot: task run", `refs/heads/${branch}`, to, from]);
}
