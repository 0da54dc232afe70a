import { type Bench, performRun, type RunJob } from "./campaign/perform.js";
import { scoreTasks } from "./locate/locate.js";
import type { Shard } from "./locate/shards.js";
import type { Perform } from "./queue/queue.js";

/** What does a job of either kind, in this process or on a worker. */
export function performer(bench: Bench): Perform {
  return ({ kind, data }, folder, signal) => {
    if (kind === "run") return performRun(data as RunJob, folder, bench, signal);
    const { tasks, config } = data as Shard;
    return scoreTasks(tasks, { repos: folder, data: bench.data }, config);
  };
}
