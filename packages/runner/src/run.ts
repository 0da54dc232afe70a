// Everything around the work: who may run, on what terms, and that its ending is written down.

import { redactSecrets, SurefootError } from "@surefoot/common";
import { withIndex } from "@surefoot/indexer";
import { type Books, clean, closeTask, findTask, listTasks, type Task } from "@surefoot/tasks";
import { type Config, type Limits, loadConfig } from "@surefoot/workspace";
import { Budget } from "./budget.js";
import { holding, isolate } from "./create.js";
import { type Conditions, checkMeterable, type Post } from "./employ.js";
import { History, type RunReport, reportOn } from "./history.js";
import type { Outcome, RunTerms } from "./outcome.js";
import { checkReviewer } from "./review.js";
import { refuseInside, siteOf, vacate } from "./site.js";
import { stoppable } from "./stoppable.js";
import { type Ended, work } from "./work.js";
import { type WorkerChoice, workerOf } from "./workers.js";

export interface RunOptions extends Conditions {
  /** Default, as for the next two: that of the task's last run. */
  readonly worker?: WorkerChoice;
  readonly reviewer?: WorkerChoice;
  readonly attempts?: number;
  readonly limits?: Limits;
  /** In place of the checkout's config. */
  readonly settings?: Config;
  /** Why the task gets its attempts anew. The worker is told. */
  readonly retry?: string;
  /** The task began with its work done, and that is only judged. */
  readonly hasNoWorker?: boolean;
  /** Asked once the checks accept a tree: what else keeps it from being done. */
  objection?(tree: string): Promise<string | undefined>;
}

/** Takes a task on from where it stands. Trouble with the worker is a state, and only bad input or a broken machine throws. */
export async function runTask(books: Books, id: string, options: RunOptions): Promise<RunReport> {
  const { host } = options;
  refuseInside(books, host);
  await holding(books, await findTask(books, id), async () => {
    const found = await findTask(books, id);
    const history = await History.of(books, found);
    if (found.state !== "open") return refuseClosed(found, await history.outcome(), options);
    const config = options.settings ?? (await loadConfig(books.workspace)).config;
    // A plan's step need not mend tests that were failing before it, and is reviewed with the whole.
    const planned = await books.journal.entries<{ step: number; task: string }>({ kind: "plan.task" });
    const isStep = planned.some(({ data }) => data.task === found.id && data.step > 0);
    const terms = termsOf(history, config, options);
    if (!isStep && !options.hasNoWorker) checkReviewer(config.run.review, terms.reviewer);
    const hire = (choice: WorkerChoice) => workerOf(choice, config, books.workspace.root, host.env.SUREFOOT_MODEL_KEY);
    const crew = options.hasNoWorker
      ? { worker: null, reviewer: null }
      : { worker: await hire(terms.worker), reviewer: terms.reviewer && (await hire(terms.reviewer)) };
    const reason = options.retry === undefined ? undefined : clean(options.retry, "The reason");
    const earlier = history.lastRun()?.data.configured ?? config.run.task;
    const edited = Object.entries(config.run.task).filter(([name, most]) => Object(earlier)[name] !== most);
    const asked = { ...Object.fromEntries(edited), ...options.limits };
    const everyone = [crew.worker ?? [], crew.reviewer ?? []].flat();
    // Before they are written down, since a limit cannot be taken off again.
    for (const one of everyone) await checkMeterable(one, config, [config.run.task, config.run.day, asked]);
    const budget = await Budget.open(books, config, found.base.tree, found, asked);
    for (const one of everyone) await checkMeterable(one, config, Object.values(budget.limits));

    const task = await isolate(books, found);
    const site = siteOf(books, host, task.worktree);
    if (history.lastRun()) vacate(site, host);
    if (reason) await history.add("run.retry", { reason });
    const data: RunTerms = JSON.parse(
      JSON.stringify({ ...terms, site: site.name }, (_, value) =>
        typeof value === "string" ? redactSecrets(value) : value,
      ),
    );
    await books.journal.perform({ kind: "run", subject: task.id, data }, async (intent) => {
      const ended = await cancellable(books, task, intent.seq, options.signal, async (signal): Promise<Ended> => {
        const [gate] = budget.gates;
        if (gate && crew.worker) return waitingFor(gate, task);
        const post: Post = {
          ...{ ...options, signal, books, config, site, task, budget, hidden: await hiddenFolders(books) },
          index: (use) => withIndex({ ...books.workspace, root: site.root }, use, { config, signal }),
        };
        return work({ post, task, history, ...crew, attempts: terms.attempts, isStep, objection: options.objection });
      });
      const { closed, ...outcome } = ended;
      await books.journal.transaction(async (ledger) => {
        if (closed) await closeTask(ledger, task, closed);
        await ledger.settle<Outcome>(intent, outcome);
      });
    });
  });
  return reportOn(books, host, await findTask(books, id));
}

/** Those of every task, since one worker has no business with another's either. */
export async function hiddenFolders(books: Books): Promise<string[]> {
  return [...new Set((await listTasks(books)).flatMap(({ oracle }) => oracle?.folder ?? []))];
}

function refuseClosed({ id, state }: Task, outcome: Outcome, { retry }: RunOptions): void {
  const hasBranch = outcome.state === "accepted" || outcome.state === "partial";
  if (hasBranch && retry === undefined) return;
  throw outcome.state === "accepted"
    ? new SurefootError("TASK_ACCEPTED", `${id} is accepted, and a retry would undo its proof.`, {
        hint: `For more work on it, create a task with --base ${outcome.branch}.`,
      })
    : new SurefootError("TASK_CLOSED", `${id} is closed (${state}).`, { hint: "Create a new task." });
}

function termsOf(history: History, { run }: Config, options: RunOptions): Omit<RunTerms, "site"> {
  const last = history.lastRun()?.data;
  const given = options.worker ?? {};
  const worker =
    given.agent || given.argv || given.endpoint ? given : { ...last?.worker, model: given.model ?? last?.worker.model };
  if (worker !== given && worker.argv?.join().includes("[redacted]"))
    throw new SurefootError("BAD_USAGE", "The last run's command held a secret, which was not kept.", {
      hint: "Give --command again.",
    });
  const reviewer = options.reviewer ?? last?.reviewer ?? null;
  return { worker, reviewer, attempts: options.attempts ?? last?.attempts ?? run.attempts, configured: run.task };
}

function waitingFor(gate: string, { id }: Task): Outcome {
  const hint = `See \`surefoot gate show ${gate}\`, approve or reject it, and then \`surefoot task run ${id}\`.`;
  return {
    state: "needs-review",
    cause: "limit-raised",
    gate,
    why: "A limit would be raised, which is for a person to decide.",
    hint,
  };
}

function cancellable(
  { journal }: Books,
  { id }: Task,
  after: number,
  outer: AbortSignal | undefined,
  act: (signal: AbortSignal) => Promise<Ended>,
): Promise<Ended> {
  const cancelled: Ended = {
    state: "cancelled",
    why: "The run was cancelled.",
    hint: `\`surefoot task run ${id}\` takes it on from here.`,
  };
  return stoppable(journal, { kind: "run.cancel", subject: id, after }, outer, (signal) =>
    act(signal).catch((error) => (signal.aborted ? cancelled : Promise.reject(error))),
  );
}
