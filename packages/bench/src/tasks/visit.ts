import { SurefootError } from "@surefoot/common";
import { type IndexView, withIndex } from "@surefoot/indexer";
import { checkText } from "@surefoot/ranker";
import { type Config, git, openWorkspace, resolveCommit, type Workspace } from "@surefoot/workspace";
import { findClone } from "./clones.js";
import type { Task } from "./task-file.js";

export interface TaskRunOptions {
  /** A folder of clones, a pattern with `{owner}` and `{name}`, or the one repository that holds every commit. */
  repos: string;
  /** Where indexes are kept. Default: the platform's data folder. */
  data?: string;
  onProgress?: (done: number, total: number) => void;
}

/** A task that could not be scored. It counts neither as a hit nor as a miss. */
export interface NotRun {
  readonly id: string;
  readonly reason: string;
}

export interface Visit {
  readonly task: Task;
  readonly workspace: Workspace;
  /** The index of the task's commit, with no later history in it. */
  readonly view: IndexView;
  readonly commit: string;
}

/** Calls `use` on each task, and returns the results in the tasks' order. Throws `NO_TASKS` if none can be run. */
export async function visitTasks<T>(
  tasks: readonly Task[],
  options: TaskRunOptions,
  use: (visit: Visit) => Promise<T>,
  config?: Config,
): Promise<{ results: T[]; notRun: NotRun[] }> {
  const { placed, notRun } = await placeTasks(tasks, options);
  const results = new Map<Task, T | undefined>();
  for (const { task, workspace, commit } of placed) {
    const result = withIndex(workspace, (view) => use({ task, workspace, view, commit }), { commit, config });
    results.set(task, await result.catch(passOver(task, notRun)));
    options.onProgress?.(results.size, placed.length);
  }
  return { results: tasks.flatMap((task) => results.get(task) ?? []), notRun };
}

/** Finds each task's clone and commit. Neighbours in time come together, since they share most of their blobs. */
export async function placeTasks(
  tasks: readonly Task[],
  options: TaskRunOptions,
): Promise<{ placed: Placed[]; notRun: NotRun[] }> {
  const [placed, notRun]: [Placed[], NotRun[]] = [[], []];
  const workspaces = new Map<string, Workspace>();
  for (const task of tasks) {
    const place = await placeTask(task, options, workspaces).catch(passOver(task, notRun));
    if (place) placed.push(place);
  }
  placed.sort((a, b) => a.workspace.root.localeCompare(b.workspace.root) || a.time - b.time);
  if (placed.length > 0) return { placed, notRun };
  throw new SurefootError("NO_TASKS", `No task could be run. ${notRun[0]?.reason ?? ""}`, {
    hint: "Clone each task's repository into one folder, as <owner>/<name>, and name that folder with --repos.",
  });
}

function passOver({ id }: Task, notRun: NotRun[]): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof SurefootError) || !/^(NO_CLONE|UNKNOWN_REVISION|TEXT_TOO_LONG|EMPTY_TEXT)$/.test(error.code))
      throw error;
    notRun.push({ id, reason: error.message });
  };
}

interface Placed extends Omit<Visit, "view"> {
  readonly time: number;
}

async function placeTask(
  task: Task,
  { repos, data }: TaskRunOptions,
  workspaces: Map<string, Workspace>,
): Promise<Placed> {
  const folder = findClone(task, repos);
  if (!folder)
    throw new SurefootError("NO_CLONE", `${repos} has no clone of ${task.mirror ?? task.repo}.`, {
      hint: "Clone it there.",
    });
  const workspace = workspaces.get(folder) ?? (await openWorkspace(folder, { data }));
  workspaces.set(folder, workspace);
  checkText(task.statement);
  const commit = await resolveCommit(workspace, task.commit);
  const time = Number.parseInt((await git(workspace.root, ["rev-list", "--timestamp", "-1", commit])).toString(), 10);
  return { task, workspace, commit, time };
}
