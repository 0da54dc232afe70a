import { existsSync } from "node:fs";
import { SurefootError } from "@surefoot/common";
import type { Ledger } from "@surefoot/journal";
import { type Books, findTask, moveTask, startTask, type Task, type TaskTerms } from "@surefoot/tasks";
import { askGit } from "@surefoot/workspace/internal";
import { branchOf } from "./commits.js";
import { adminOf } from "./worktree.js";

/** A task for a worker. It does not become the checkout's open task. `then` runs in the same transaction. */
export function createTask(
  books: Books,
  terms: TaskTerms,
  then?: (task: Task, ledger: Ledger) => Promise<unknown>,
): Promise<Task> {
  return startTask(books, terms, async (task, ledger) => {
    await moveTask(ledger, task, { worktree: await freeName(books, task) });
    await then?.(task, ledger);
  });
}

/** Gives a task that was started in a checkout a worktree of its own. The caller holds its lease. */
export async function isolate(books: Books, task: Task): Promise<Task> {
  if (task.isolated) return task;
  await moveTask(books.journal, task, { worktree: await freeName(books, task) });
  return findTask(books, task.id);
}

/** Another data folder, or another clone, may have had a task of this id. */
async function freeName({ workspace }: Books, { id, title }: Task): Promise<string> {
  const words =
    title
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const name = [id, ...words.slice(0, 5)].join("-").slice(0, 48).replace(/-$/, "");
  const branches = (
    await askGit(workspace, "for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads/surefoot")
  ).split("\n");
  if (branches.includes("surefoot"))
    throw new SurefootError("BRANCH_IN_THE_WAY", "A branch is named surefoot, so git can make none under surefoot/.", {
      hint: "Rename it: `git branch -m surefoot <other name>`.",
    });
  for (let count = 1; ; count++) {
    const free = count === 1 ? name : `${name}-${count}`;
    if (!branches.includes(branchOf(free)) && !existsSync(adminOf(workspace, free))) return free;
  }
}

/** Calls `work` as the only one to work on a task. Throws `TASK_RUNNING`. */
export async function holding<T>({ journal }: Books, { id }: Task, work: () => Promise<T>): Promise<T> {
  const lease = journal.lease(`task ${id}`);
  if (lease) return work().finally(() => lease.release());
  throw new SurefootError("TASK_RUNNING", `${id} is running.`, {
    hint: `Wait for it, or stop it with \`surefoot task cancel ${id}\`.`,
  });
}
