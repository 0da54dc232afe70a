// What can be done to a task between its runs.
import { existsSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { SurefootError } from "@surefoot/common";
import type { Host } from "@surefoot/hooks/run";
import { type Books, findTask, listTasks, recover, type Task } from "@surefoot/tasks";
import { git, ObjectStore, resolveBase, snapshotTree } from "@surefoot/workspace";
import { askGit } from "@surefoot/workspace/internal";
import { branchOf } from "./commits.js";
import { holding } from "./create.js";
import { History, type RunReport, reportOn } from "./history.js";
import { refuseInside, type Site, siteOf, vacate } from "./site.js";
import { gitAt, isThere, reattach, removeWorktree } from "./worktree.js";

const CANCEL_WAIT_MS = 30_000;

/** Asks the task's run to stop, and waits until it has. Throws `TASK_NOT_RUNNING`. */
export async function cancelTask(books: Books, host: Host, id: string): Promise<RunReport> {
  const task = await findTask(books, id);
  const history = await History.of(books, task);
  const { state } = await history.outcome();
  if (state !== "running")
    throw new SurefootError("TASK_NOT_RUNNING", `${task.id} is not running: it is ${state}.`, {
      hint: `To give it up for good: \`surefoot task finish ${task.id} --abandon\`.`,
    });
  await history.add("run.cancel", null);
  for (const end = Date.now() + CANCEL_WAIT_MS; Date.now() < end && (await history.outcome()).state === "running"; )
    await sleep(100);
  return reportOn(books, host, await findTask(books, id));
}

/** Ends what runs that were cut off have left running, and closes the books on them. Their files are kept. */
export async function recoverRuns(
  books: Books,
  host: Host,
): Promise<Awaited<ReturnType<typeof recover>> & { stopped: number }> {
  let stopped = 0;
  for (const { intent, state } of await books.journal.unsettled()) {
    const { site: name } = Object(intent.data);
    // The task may be running again, and has then cleared up after itself.
    const lease = state === "uncertain" && name ? books.journal.lease(`task ${intent.subject ?? name}`) : undefined;
    if (!lease) continue;
    const site = siteOf(books, host, name);
    stopped += vacate(site, host);
    if (!intent.subject) rmSync(site.root, { recursive: true, force: true });
    else if (!(await isMade(books, await findTask(books, intent.subject)))) await removeWorktree(books, site);
    lease.release();
  }
  return { ...(await recover(books)), stopped };
}

async function isMade(books: Books, task: Task): Promise<boolean> {
  return (await History.of(books, task)).isPrepared();
}

/** From the task's base to its commit, or else to its files as they are now. */
export async function diffOf(
  books: Books,
  host: Host,
  id: string,
): Promise<{ task: Task; tree: string; changed: string[]; patch: Buffer }> {
  const task = await findTask(books, id);
  const history = await History.of(books, task);
  const site = siteOf(books, host, task.worktree);
  const { state, commit } = await history.outcome();
  const hasFiles = task.isolated && history.isPrepared() && isThere(books, site);
  // A worker that is at work may be using git, and must be left its locks.
  const workspace = hasFiles ? reattach(books, site, state !== "running") : books.workspace;
  const tree = commit ?? (hasFiles || !task.isolated ? await snapshotTree(workspace) : task.base.tree);
  const store = new ObjectStore(workspace);
  return {
    task,
    tree: commit ? (await resolveBase(workspace, commit)).tree : tree,
    changed: [...(await store.changes(task.base.tree, tree)).keys()],
    patch: await store.patch(task.base.tree, tree),
  };
}

export interface Cleaning {
  readonly id: string;
  readonly worktree: string;
  /** Why it stays. `null` if it goes. */
  readonly kept: string | null;
  /** Its branch, if that is merged and goes too. */
  readonly branch: string | null;
}

/** Finds the worktrees that hold no work of their own, and with `apply` removes them. `force` is for named tasks, and never removes a branch. */
export async function cleanTasks(
  books: Books,
  host: Host,
  ids: readonly string[],
  { apply = false, force = false } = {},
): Promise<Cleaning[]> {
  refuseInside(books, host);
  if (force && ids.length === 0)
    throw new SurefootError("BAD_USAGE", "--force throws work away, and so needs the tasks' ids.", {
      hint: "`surefoot task clean` lists them.",
    });
  const tasks = ids.length > 0 ? await Promise.all(ids.map((id) => findTask(books, id))) : await listTasks(books);
  const cleanings: Cleaning[] = [];
  for (const task of tasks) {
    const site = siteOf(books, host, task.worktree);
    if (!task.isolated || !existsSync(site.root)) continue;
    const found = { id: task.id, worktree: site.root, branch: null };
    const cleaning = holding(books, task, async (): Promise<Cleaning> => {
      vacate(site, host);
      const kept = force ? null : await whyKept(books, task, site);
      const merged = kept ? null : await mergedBranch(books, task);
      if (apply && !kept) {
        await (await History.of(books, task)).add("run.cleaned", null);
        await removeWorktree(books, site);
        if (merged) await git(books.workspace.root, ["branch", "--quiet", "-D", merged]);
      }
      return { ...found, kept, branch: merged };
    });
    cleanings.push(
      await cleaning.catch((error) =>
        error.code === "TASK_RUNNING" ? { ...found, kept: "it is running" } : Promise.reject(error),
      ),
    );
  }
  return cleanings;
}

async function isMerged({ workspace }: Books, commit: string): Promise<boolean> {
  const holders = await askGit(workspace, "for-each-ref", "--format=%(refname)", "--contains", commit, "refs/heads");
  return holders.split("\n").some((ref) => ref && !ref.startsWith("refs/heads/surefoot/"));
}

async function whyKept(books: Books, task: Task, site: Site): Promise<string | null> {
  if (!(await isMade(books, task))) return null;
  if (!isThere(books, site)) return "git no longer knows it, so what it holds cannot be told";
  const workspace = reattach(books, site);
  const status = await gitAt(site, ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=normal"]);
  const paths = status
    .toString()
    .split("\0")
    .filter(Boolean)
    .map((line) => line.slice(3));
  if (paths.length > 0)
    return `it has uncommitted work: ${paths.slice(0, 3).join(", ")}${paths.length > 3 ? ` and ${paths.length - 3} more` : ""}`;
  const head = await askGit(workspace, "rev-parse", "HEAD");
  return head === task.base.commit || (await isMerged(books, head))
    ? null
    : `it has unmerged work, at ${head.slice(0, 7)}`;
}

async function mergedBranch(books: Books, { worktree }: Task): Promise<string | null> {
  const branch = branchOf(worktree);
  const [commit, checkedOut] = (
    await askGit(books.workspace, "for-each-ref", "--format=%(objectname) %(worktreepath)", `refs/heads/${branch}`)
  ).split(" ");
  return commit && !checkedOut && (await isMerged(books, commit)) ? branch : null;
}
