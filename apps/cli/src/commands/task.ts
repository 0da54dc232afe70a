import type { RunReport } from "@surefoot/runner";
import { answerTask, type Books, findTask, finishTask, listTasks, startTask, type Task } from "@surefoot/tasks";
import { readTask, type TaskFlags, usingBooks } from "../books.js";
import type { Run } from "../command.js";
import type { Context } from "../context.js";
import { hostOf } from "../host.js";
import { describeRun } from "../render/run.js";
import { describeReview, describeTask } from "../render/task.js";
import { columns, inline } from "../terminal.js";

export const start: Run<TaskFlags> = async (context, _args, flags) => {
  const terms = await readTask(context, flags);
  const task = await usingBooks(context, (books) => startTask(books, terms));
  return {
    json: task,
    text: `${describeTask(task)}\n\nWhen it is done: \`surefoot verify\`, then \`surefoot task finish\`.`,
  };
};

async function withRun(context: Context, books: Books, task: Task): Promise<Task & { run: RunReport | null }> {
  const run = task.isolated
    ? await (await import("@surefoot/runner")).reportOn(books, hostOf(context.data), task)
    : null;
  return { ...task, run };
}

export const list: Run = async (context) => {
  const tasks = await usingBooks(context, async (books) =>
    Promise.all((await listTasks(books)).map((task) => withRun(context, books, task))),
  );
  const { stateOf } = await import("@surefoot/runner");
  const rows = tasks.map((task) => [
    task.id,
    stateOf(task, task.run),
    task.startedAt.slice(0, 10),
    inline(task.title).slice(0, 100),
  ]);
  return { json: { tasks }, text: columns(rows) || "No task has been started." };
};

export const show: Run = async (context, [id]) => {
  const task = await usingBooks(context, async (books) => withRun(context, books, await findTask(books, id)));
  return { json: task, text: [describeTask(task), task.run ? describeRun(task.run) : []].flat().join("\n\n") };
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
