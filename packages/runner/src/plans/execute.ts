// Each step is a task on top of those that it comes after. Their merge is one more, and only that proves the plan.

import { SurefootError } from "@surefoot/common";
import { meetsLevel } from "@surefoot/contract/internal";
import { type Books, findTask, type Task, type TaskTerms } from "@surefoot/tasks";
import { type Level, loadConfig, type Workspace } from "@surefoot/workspace";
import pLimit from "p-limit";
import { commitSnapshot, isAncestor, mergeTrees } from "../commits.js";
import { createTask } from "../create.js";
import type { RunReport } from "../history.js";
import { checkReviewer } from "../review.js";
import { type RunOptions, runTask } from "../run.js";
import type { Plan } from "./propose.js";

export interface ExecuteOptions extends RunOptions, Pick<TaskTerms, "oracle" | "config"> {
  /** How many steps may run at once. */
  readonly jobs: number;
}

export interface Executed {
  /** `null` for a step that was not started, since one before it has no branch. */
  readonly steps: readonly (RunReport | null)[];
  /** The task for the whole. `null` until every step has a branch. */
  readonly whole: RunReport | null;
}

/** Doing it again takes each task on from where it stands. */
export async function executePlan(books: Books, plan: Plan, options: ExecuteOptions): Promise<Executed> {
  const lease = books.journal.lease(`plan ${plan.id}`);
  if (!lease) throw new SurefootError("TASK_RUNNING", `The plan ${plan.id} is running.`, { hint: "Wait for it." });
  return execute(books, plan, options).finally(() => lease.release());
}

async function execute(books: Books, plan: Plan, options: ExecuteOptions): Promise<Executed> {
  const { workspace } = books;
  const { oracle, config } = options;
  const { verify, run } = (await loadConfig(workspace)).config;
  checkReviewer(run.review, options.reviewer);
  // A model may ask for more checks than the config does, but not for fewer.
  const levelOf = (levels: readonly Level[]): Level | undefined =>
    levels.find(
      (level) =>
        level !== verify.level && meetsLevel(level, verify.level) && levels.every((other) => meetsLevel(level, other)),
    );
  const limit = pLimit(options.jobs);
  const isSplit = plan.steps.length > 1;
  const runs: Promise<RunReport | null>[] = [];
  for (const [at, { title, description, scope, level, after }] of (isSplit ? plan.steps : []).entries()) {
    const start = async (earlier: readonly (RunReport | null | undefined)[]): Promise<RunReport | null> => {
      if (!earlier.every((one) => one?.commit) || options.signal?.aborted) return null;
      const task = await taskFor(books, plan, at + 1, async () => ({
        ...{ title, scope, config, level: levelOf([level]), base: await merged(workspace, plan, earlier) },
        description: [
          description ?? [],
          `This is step ${at + 1} of ${plan.steps.length}. Others do the rest of this requirement:`,
          plan.requirement.slice(0, 9000),
        ]
          .flat()
          .join("\n\n"),
      }));
      return runTask(books, task.id, { ...options, reviewer: undefined });
    };
    runs.push(Promise.all(after.map((number) => runs[number - 1])).then((earlier) => limit(start, earlier)));
  }
  await Promise.allSettled(runs);
  const steps = await Promise.all(runs);
  if (!steps.every((step) => step?.commit) || options.signal?.aborted) return { steps, whole: null };

  const terms = async (): Promise<TaskTerms> => ({
    ...{
      title:
        plan.requirement
          .split("\n")[0]
          ?.replace(/^#+\s*(?=\S)/, "")
          .slice(0, 200) ?? "",
      base: plan.base,
      oracle,
      config,
    },
    description: plan.requirement,
    scope: [...new Set(plan.steps.flatMap(({ scope }) => scope))],
    level: levelOf(plan.steps.map(({ level }) => level)),
  });
  const seed = isSplit
    ? { commit: await merged(workspace, plan, steps), authors: steps.flatMap((step) => step?.sessions ?? []) }
    : undefined;
  const whole = await runTask(books, (await taskFor(books, plan, 0, terms, seed)).id, options);
  return { steps: isSplit ? steps : [whole], whole };
}

/** Step 0 is the whole. */
async function taskFor(
  books: Books,
  { id }: Plan,
  step: number,
  terms: () => Promise<TaskTerms>,
  seed?: object,
): Promise<Task> {
  const made = (await books.journal.entries<{ step: number; task: string }>({ kind: "plan.task", subject: id })).find(
    ({ data }) => data.step === step,
  );
  if (made) return findTask(books, made.data.task);
  return createTask(books, await terms(), async (task, ledger) => {
    await ledger.append({ kind: "plan.task", subject: id, data: { step, task: task.id } });
    if (seed) await ledger.append({ kind: "run.seeded", subject: task.id, data: seed });
  });
}

async function merged(
  workspace: Workspace,
  plan: Plan,
  runs: readonly (RunReport | null | undefined)[],
): Promise<string> {
  let head = plan.base;
  for (const { id, commit } of runs.flatMap((run) => (run?.commit ? { id: run.id, commit: run.commit } : []))) {
    if (await isAncestor(workspace, head, commit)) head = commit;
    if (await isAncestor(workspace, commit, head)) continue;
    const { tree, conflicts } = await mergeTrees(workspace, head, commit);
    if (conflicts.length > 0)
      throw new SurefootError("PLAN_CONFLICT", `${id} conflicts with another step, in ${conflicts.join(", ")}.`, {
        hint: "Merge the steps' branches yourself, or ask for another plan with --fresh.",
      });
    head = await commitSnapshot(workspace, tree, [head, commit], `Merge ${id} into the plan ${plan.id}\n`);
  }
  return head;
}
