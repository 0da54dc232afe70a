import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Host } from "@surefoot/hooks/run";
import type { Survey } from "@surefoot/hooks/watch";
import type { DriverEvent } from "@surefoot/provider-bridge/drivers";
import { type Books, standingFor } from "@surefoot/tasks";
import { stepper } from "./foreman.js";
import { History } from "./history.js";
import { siteOf } from "./site.js";
import { diffOf } from "./upkeep.js";

/** Where the work stands in a task's own worktree, with the calls of its latest session. */
export async function surveyTask(books: Books, host: Host, id: string): Promise<Survey> {
  const { task, tree, changed } = await diffOf(books, host, id);
  const [history, log] = [
    await History.of(books, task),
    join(books.workspace.dataFolder, `activity/logs/${task.id}.ndjson`),
  ];
  const { state } = await history.outcome();
  const events = (existsSync(log) ? readFileSync(log, "utf8").split("\n") : []).flatMap((line): DriverEvent[] => {
    try {
      return [JSON.parse(line)];
    } catch {
      return [];
    }
  });
  const stepIn = stepper(siteOf(books, host, task.worktree).root, host);
  const steps = events
    .slice(events.findLastIndex(({ kind }) => kind === "started") + 1)
    .flatMap((event) => stepIn(event) ?? []);
  return {
    ...{ subject: task.id, task, request: null, steps, calls: steps.length, changed },
    verdict: (await standingFor(books, task, tree)).record?.claim.verdict ?? null,
    situation: {
      isWorking: state === "running",
      wasStopped: state === "escalated",
      mayResume: !/failed|over-budget|escalated/.test(state),
    },
  };
}
