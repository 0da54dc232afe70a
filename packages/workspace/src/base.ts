import { SurefootError } from "@surefoot/common";
import { findCommit, resolveCommit } from "./commit-tree.js";
import { askGit } from "./git.js";
import type { Workspace } from "./workspace.js";

/** The state that a change is measured against. */
export interface Base {
  /** `null` for a snapshot that was never committed. */
  readonly commit: string | null;
  readonly tree: string;
  /** How it was chosen, as a phrase. */
  readonly why: string;
}

const USUAL_BRANCHES = ["main", "master", "trunk", "develop"];

/** Throws `UNKNOWN_REVISION`. */
export async function resolveBase(workspace: Workspace, revision: string, why = revision): Promise<Base> {
  requireGit(workspace);
  const commit = await resolveCommit(workspace, revision);
  return { commit, tree: await askGit(workspace, "rev-parse", `${commit}^{tree}`), why };
}

/** The merge base with the default branch. On that branch itself, or where there is none, `HEAD`. */
export async function defaultBase(workspace: Workspace): Promise<Base> {
  requireGit(workspace);
  const [head, current, listed] = await Promise.all([
    findCommit(workspace, "HEAD"),
    askGit(workspace, "symbolic-ref", "--quiet", "HEAD"),
    askGit(workspace, "for-each-ref", "--format=%(refname) %(symref)", "refs/heads", "refs/remotes"),
  ]);
  if (!head)
    throw new SurefootError("NO_BASE", "This repository has no commit to compare with.", {
      hint: "Commit a starting point first.",
    });
  const refs = new Map(listed.split("\n").map((line) => line.split(" ") as [string, string]));
  const refsOf = (name: string): string[] =>
    ["heads", "remotes/origin", "remotes/upstream"]
      .map((place) => `refs/${place}/${name}`)
      .filter((ref) => refs.has(ref));
  const announced = refs.get("refs/remotes/origin/HEAD")?.replace("refs/remotes/origin/", "");
  const branch = announced || USUAL_BRANCHES.find((name) => refsOf(name).length > 0);
  if (!branch || current === `refs/heads/${branch}`) return resolveBase(workspace, head, "HEAD");
  // Given several branches, git finds the latest point that any of them shares.
  const shared = await askGit(workspace, "merge-base", head, ...refsOf(branch));
  if (shared) return resolveBase(workspace, shared, `the merge base with ${branch}`);
  throw new SurefootError("NO_BASE", `HEAD shares no history with ${branch}.`, {
    hint: "A shallow clone needs `git fetch --unshallow`. Otherwise name the base with --base <rev>.",
  });
}

export function requireGit({ root, git }: Workspace): NonNullable<Workspace["git"]> {
  if (git) return git;
  throw new SurefootError("NO_BASE", `${root} is not a git repository, so there is no base to compare with.`, {
    hint: "Run `git init`, and commit a starting point.",
  });
}
