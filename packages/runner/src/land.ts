import { askGit } from "@surefoot/workspace/internal";
import { branchOf, commitSnapshot, moveBranch } from "./commits.js";
import type { Review } from "./outcome.js";
import { review, satisfies } from "./review.js";
import type { Ended, Run } from "./work.js";
import { gitAt, reattach } from "./worktree.js";

/**
 * Makes the task's branch. `record` is the one that accepts the tree, and is `null` for a plan's step that is proved
 * only with the others. The commit is written down before the branch is made, so doing this again makes no second one.
 */
export async function land(run: Run, tree: string, record: string | null): Promise<Ended> {
  const { post, task, history } = run;
  const { workspace } = post.books;
  const policy = run.isStep || !run.worker ? "none" : post.config.run.review;
  const had = await reviewOf(run, tree);
  if (policy !== "none" && !(had && satisfies(had, policy))) {
    const why =
      had?.approves === null
        ? "no review was had"
        : "the review is a fallback: its vendor is not known to differ from the worker's";
    return {
      state: "unreviewed",
      why: `The checks accept the work, but ${why}, and the config asks for run.review: ${policy}.`,
      hint: `Run \`surefoot task run ${task.id} --review <agent>\`, with another agent if need be.`,
    };
  }

  const earlier = history.all("run.committed").map(({ data }) => data);
  let commit = earlier.findLast((one) => one.tree === tree)?.commit;
  if (!commit) {
    const parents = [task.base.commit ?? [], history.last("run.seeded")?.data.commit ?? []].flat();
    const trailers = [`Surefoot-Task: ${task.id}`, record ? `Evidence-Head: ${record}` : []].flat().join("\n");
    commit = await commitSnapshot(workspace, tree, parents, `${task.title.replace(/[\s\0]+/g, " ")}\n\n${trailers}\n`);
    await history.add("run.committed", { commit, tree });
  }
  const branch = branchOf(task.worktree);
  const at = await askGit(workspace, "rev-parse", "--quiet", "--verify", `refs/heads/${branch}`);
  if (at !== commit) await moveBranch(workspace, branch, commit, earlier.some((one) => one.commit === at) ? at : "");
  reattach(post.books, post.site);
  // The worker may have checked out a branch, which must not be the thing that moves.
  await gitAt(post.site, ["update-ref", "--no-deref", "HEAD", commit]);
  await gitAt(post.site, ["read-tree", commit]);
  if (!record)
    return {
      state: "partial",
      branch,
      commit,
      why: "Tests that failed before this step still do.",
      closed: { state: "unverified", tree, record },
    };
  return {
    state: "accepted",
    branch,
    commit,
    record,
    hint: `Merge it with \`surefoot task apply ${task.id}\`.`,
    closed: { state: "finished", tree, record },
  };
}

async function reviewOf({ post, task, history, reviewer }: Run, tree: string): Promise<Review | undefined> {
  const earlier = history.all("run.review").findLast(({ data }) => data.tree === tree)?.data;
  if (!reviewer || (earlier && satisfies(earlier, post.config.run.review))) return earlier;
  post.onProgress?.({ task: task.id, note: `Asking ${reviewer.name} for a review.` });
  const sessions = [
    ...history.all("run.attempt").map(({ data }) => data),
    ...(history.last("run.seeded")?.data.authors ?? []),
  ];
  const authors = sessions.filter(({ ending }) => ending !== "missing" && ending !== "logged-out");
  const intent = {
    kind: "run.worker",
    subject: task.id,
    data: { site: post.site.name, agent: reviewer.name, isReview: true },
  };
  const had = await post.books.journal.perform(intent, () => review(post, task, tree, reviewer, authors));
  post.signal?.throwIfAborted();
  await history.add("run.review", had);
  return had;
}
