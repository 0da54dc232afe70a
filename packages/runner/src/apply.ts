import { SurefootError } from "@surefoot/common";
import { type Books, findTask, standingFor, type Verification, verifyChange } from "@surefoot/tasks";
import { git, resolveBase } from "@surefoot/workspace";
import { askGit } from "@surefoot/workspace/internal";
import { commitSnapshot, isAncestor, mergeTrees } from "./commits.js";
import { holding } from "./create.js";
import { changesDependencies } from "./dependencies.js";
import type { Conditions } from "./employ.js";
import { History } from "./history.js";
import { refuseInside } from "./site.js";

export interface Applied {
  readonly id: string;
  /** `refused`: the merged tree is not accepted. */
  readonly state: "applied" | "already-applied" | "conflict" | "refused";
  readonly branch: string;
  readonly into: string;
  /** Where the user's branch is now. */
  readonly commit: string;
  readonly conflicts: readonly string[];
  /** It declares other dependencies than the checkout had. */
  readonly needsInstall: boolean;
  /** `null` if the task's own record already covers the merged tree. */
  readonly verification: Verification | null;
}

/** Merges an accepted task into the checkout's branch. The merged tree is verified first, and nothing moves unless it is accepted. */
export async function applyTask(books: Books, id: string, conditions: Conditions): Promise<Applied> {
  const { workspace } = books;
  const { host, unconfined, signal } = conditions;
  refuseInside(books, host);
  const task = await findTask(books, id);
  return holding(books, task, async () => {
    const history = await History.of(books, task);
    const { state, commit: own, branch = "" } = await history.outcome();
    if (state !== "accepted" || !own)
      throw new SurefootError("NOT_ACCEPTED", `${task.id} has no accepted branch: it is ${state}.`, {
        hint: `See \`surefoot task show ${task.id}\`.`,
      });
    const base = await resolveBase(workspace, "HEAD", "the branch that it is merged into");
    const [head, into] = [
      base.commit ?? "",
      (await askGit(workspace, "symbolic-ref", "--quiet", "--short", "HEAD")) || "HEAD",
    ];
    const result = { id: task.id, branch, into, commit: head, conflicts: [], needsInstall: false, verification: null };
    if (await isAncestor(workspace, own, head)) return { ...result, state: "already-applied" };

    const isForward = await isAncestor(workspace, head, own);
    const { tree, conflicts } = isForward
      ? { ...(await resolveBase(workspace, own)), conflicts: [] }
      : await mergeTrees(workspace, head, own);
    if (conflicts.length > 0) return { ...result, state: "conflict", conflicts };
    const standing = () => standingFor(books, task, tree, { base: base.tree, allowUnconfined: unconfined });
    const onProgress = ({ check, on }: { check: string; on: string }): void =>
      conditions.onProgress?.({ task: task.id, doing: `Running ${check} on ${on}.` });
    const verification = (await standing()).verified
      ? null
      : await verifyChange(books, { base, tree, unconfined, signal, onProgress, env: host.env }, task);
    const { verified, record } = await standing();
    if (!verified) return { ...result, state: "refused", verification };

    const message = `Merge branch '${branch}'\n\nSurefoot-Task: ${task.id}\nEvidence-Head: ${record.hash}\n`;
    const commit = isForward ? own : await commitSnapshot(workspace, tree, [head, own], message);
    await books.journal.perform({ kind: "run.apply", subject: task.id, data: { commit, into } }, () =>
      forward(books, commit, into),
    );
    await history.add("run.applied", { commit, into });
    return {
      ...result,
      state: "applied",
      commit,
      needsInstall: await changesDependencies(workspace, base.tree, tree),
      verification,
    };
  });
}

/** Git refuses if that would overwrite uncommitted work, or if the branch has moved since the verification. */
async function forward({ workspace }: Books, commit: string, into: string): Promise<void> {
  await git(workspace.root, ["merge", "--quiet", "--ff-only", "--no-autostash", "--no-overwrite-ignore", commit]).catch(
    (cause) => {
      throw new SurefootError("APPLY_BLOCKED", `${into} was left as it is. ${cause.message.replace(/\s+/g, " ")}`, {
        hint: "Commit or stash your own changes, and apply it again.",
        cause,
      });
    },
  );
}
