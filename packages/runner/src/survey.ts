import type { Host } from "@surefoot/hooks/run";
import type { Survey } from "@surefoot/hooks/watch";
import { type Books, standingFor } from "@surefoot/tasks";
import { stepper } from "./foreman.js";
import { History } from "./history.js";
import { readRunLog } from "./run-log.js";
import { siteOf } from "./site.js";
import { diffOf } from "./upkeep.js";

/** Where the work stands in a task's own worktree, with the calls of its latest session. */
export async function surveyTask(books: Books, host: Host, id: string): Promise<Survey> {
  const { task, tree, changed } = await diffOf(books, host, id);
  const { state } = await (await History.of(books, task)).outcome();
  const events = readRunLog(books.workspace, task.id);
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
