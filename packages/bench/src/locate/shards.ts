// `benchLocate`, in pieces that a queue can deal out.
import { randomUUID } from "node:crypto";
import { SurefootError } from "@surefoot/common";
import { type Config, loadConfig } from "@surefoot/workspace";
import type { Job, Queue } from "../queue/queue.js";
import type { Task } from "../tasks/task-file.js";
import { placeTasks, type TaskRunOptions } from "../tasks/visit.js";
import { type LocateReport, reportOf, type Scored } from "./locate.js";

const TASKS_A_SHARD = 5;

export interface Shard {
  readonly tasks: readonly Task[];
  readonly config: Config;
}

/** Throws `WORKER_FAILED`. */
export async function locateThrough(
  queue: Queue,
  tasks: readonly Task[],
  options: TaskRunOptions,
): Promise<LocateReport> {
  const { placed, notRun } = await placeTasks(tasks, options);
  // Ids need not differ, so a task goes by its place.
  const places = new Map(tasks.map((task, at) => [task, `${at}`]));
  const jobs: Job<Shard>[] = [];
  for (const folder of new Set(placed.map(({ workspace }) => workspace.root))) {
    const own = placed.filter(({ workspace }) => workspace.root === folder);
    const [first] = own;
    if (!first) continue;
    const source = {
      folder,
      repo: first.task.repo,
      mirror: first.task.mirror,
      commits: own.map(({ commit }) => commit),
    };
    const { config } = await loadConfig(first.workspace);
    for (let at = 0; at < own.length; at += TASKS_A_SHARD) {
      const some = own
        .slice(at, at + TASKS_A_SHARD)
        .map(({ task, commit }) => ({ ...task, commit, id: places.get(task) ?? "" }));
      jobs.push({ id: `${jobs.length}`, kind: "locate", source, data: { tasks: some, config } });
    }
  }
  const results = new Map<string, Scored["results"][number]>();
  await queue.run<Scored>(randomUUID(), jobs, async (_job, reply) => {
    if ("error" in reply)
      throw new SurefootError("WORKER_FAILED", `A worker could not score its tasks. ${reply.error}`, {
        hint: "Mend that on the worker's machine, and run this again.",
      });
    for (const result of reply.value.results) results.set(result.id, result);
    for (const { id, reason } of reply.value.notRun) notRun.push({ id: tasks[Number(id)]?.id ?? id, reason });
    options.onProgress?.(results.size, placed.length);
  });
  const inOrder = tasks.flatMap(({ id }, at) => {
    const result = results.get(`${at}`);
    return result ? { ...result, id } : [];
  });
  return reportOf({ results: inOrder, notRun });
}
