import { answerTask, findTask, finishTask, listTasks, recover as recoverBooks, startTask } from "@surefoot/tasks";
import { readTerms, type TermFlags, usingBooks } from "../books.js";
import type { Run } from "../command.js";
import { describeReview, describeTask } from "../render/task.js";
import { columns, count, inline } from "../terminal.js";

interface StartFlags extends TermFlags {
  readonly title: string;
  readonly requirement?: string[];
  readonly criterion?: string[];
  readonly nonGoal?: string[];
}

export const start: Run<StartFlags> = async (context, _args, flags) => {
  const { title, requirement: requirements, criterion: criteria, nonGoal: nonGoals } = flags;
  const terms = { ...(await readTerms(context, flags)), title, requirements, criteria, nonGoals };
  const task = await usingBooks(context, (books) => startTask(books, terms));
  return {
    json: task,
    text: `${describeTask(task)}\n\nWhen it is done: \`surefoot verify\`, then \`surefoot task finish\`.`,
  };
};

export const list: Run = async (context) => {
  const tasks = await usingBooks(context, listTasks);
  const rows = tasks.map(({ id, state, startedAt, title }) => [
    id,
    state,
    startedAt.slice(0, 10),
    inline(title).slice(0, 100),
  ]);
  return { json: { tasks }, text: columns(rows) || "No task has been started." };
};

export const show: Run = async (context, [id]) => {
  const task = await usingBooks(context, (books) => findTask(books, id));
  return { json: task, text: describeTask(task) };
};

export const answer: Run<{ question?: string }> = async (context, args, { question }) => {
  const id = args.length > 1 && /^t-\d+$/i.test(args[0] ?? "") ? args[0] : undefined;
  const task = await usingBooks(context, (books) =>
    answerTask(books, id, { question, answer: args.slice(id ? 1 : 0).join(" ") }),
  );
  return { json: task, text: `Recorded for ${task.id}.` };
};

export const finish: Run<{ force?: boolean; abandon?: boolean; allowUnconfined?: boolean }> = async (
  context,
  [id],
  flags,
) => {
  const review = await usingBooks(context, (books) => finishTask(books, id, flags));
  const { task, verified, record } = review;
  const json = { id: task.id, state: task.state, status: verified ? "VERIFIED" : "UNVERIFIED", ...review };
  return {
    json,
    text: describeReview(review),
    status: verified || flags.abandon ? 0 : record?.verdict === "needs-review" ? 3 : 1,
  };
};

export const recover: Run = async (context) => {
  const recovery = await usingBooks(context, recoverBooks);
  const { interrupted, running, tasks, gates, chain } = recovery;
  const lines = [
    ...interrupted.map(({ kind, at }) => `The ${kind} begun at ${at} was cut off, and left no result. Run it again.`),
    ...running.map(({ kind, at }) => `The ${kind} begun at ${at} is still running.`),
    ...(interrupted.length === 0 ? ["Nothing was cut off."] : []),
    chain.problem
      ? `The chain is broken. ${inline(chain.problem)}`
      : `The chain checks: ${count(chain.records, "record")}.`,
    ...tasks.map(({ id, title }) => `Open task ${id}: ${inline(title)}`),
    ...gates.map(({ id, findings }) => `Open gate ${id}: ${count(findings.length, "finding")}`),
  ];
  return { json: recovery, text: lines.join("\n"), status: chain.ok ? 0 : 1 };
};
