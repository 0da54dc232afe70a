import { printable, redactSecrets } from "@surefoot/common";
import { count, short } from "@surefoot/common/internal";
import { logPath } from "@surefoot/contract";
import { applyTask, cancelTask, cleanTasks, createTask, diffOf, recoverRuns, runTask } from "@surefoot/runner";
import { readTask, type TaskFlags, usingBooks } from "../books.js";
import type { Run } from "../command.js";
import { hostOf } from "../host.js";
import { interruptible } from "../interrupt.js";
import { describeRun } from "../render/run.js";
import { describeTask } from "../render/task.js";
import { describeVerification, toJson } from "../render/verification.js";
import { inline } from "../terminal.js";
import { conditionsOf, optionsOf, statusOf, type WorkFlags } from "../work.js";

export const create: Run<TaskFlags> = async (context, _args, flags) => {
  const terms = await readTask(context, flags);
  const task = await usingBooks(context, (books) => createTask(books, terms));
  return {
    json: task,
    text: `${describeTask(task)}\n\nTo start a worker on it: \`surefoot task run ${task.id} --agent <name>\`.`,
  };
};

export const run: Run<WorkFlags & { reason?: string }> = (context, [id = ""], flags) =>
  interruptible(async (signal) => {
    const report = await usingBooks(context, (books) =>
      runTask(books, id, { ...optionsOf(context, flags, signal), retry: flags.reason }),
    );
    return { json: report, text: describeRun(report), status: statusOf(report.state, signal) };
  });

export const cancel: Run = async (context, [id = ""]) => {
  const report = await usingBooks(context, (books) => cancelTask(books, hostOf(context.data), id));
  return { json: report, text: describeRun(report), status: report.state === "running" ? 1 : 0 };
};

export const diff: Run<{ nameOnly?: boolean }> = async (context, [id = ""], { nameOnly }) => {
  const { task, changed, patch } = await usingBooks(context, (books) => diffOf(books, hostOf(context.data), id));
  const diff = redactSecrets(patch.toString());
  if (changed.length === 0) context.progress.note(`${task.id} has changed nothing.`);
  // A pipe gets the line ends as they are, for `git apply`.
  const whole = process.stdout.isTTY
    ? printable(diff.replaceAll("\r\n", "\n"))
    : diff
        .split("\r\n")
        .map((part) => printable(part))
        .join("\r\n");
  if (!nameOnly && !process.stdout.isTTY && !patch.equals(Buffer.from(whole)))
    context.progress.note(
      "Secrets, control characters or text that is not UTF-8 were replaced, so this patch may not apply.",
    );
  return { json: { id: task.id, changed, diff }, text: nameOnly ? changed.map(inline).join("\n") : whole };
};

export const apply: Run<WorkFlags> = (context, [id = ""], flags) =>
  usingBooks(context, async (books) => {
    const applied = await interruptible((signal) => applyTask(books, id, conditionsOf(context, flags, signal)));
    const { state, branch, commit, conflicts, verification } = applied;
    const into = inline(applied.into);
    const text = {
      applied: `${branch} is merged into ${into}, which is now at ${short(commit)}. The merged tree is accepted.${applied.needsInstall ? " It changes the dependencies: install them, and then run `surefoot verify`." : ""}`,
      "already-applied": `${into} already holds ${branch}.`,
      conflict: `${branch} conflicts with ${into} in ${conflicts.map(inline).join(", ")}. Nothing was changed.\nMerge it yourself, and then run \`surefoot verify\`.`,
      refused: `The merge of ${branch} into ${into} is not verified, so nothing was changed.`,
    }[state];
    const details =
      state === "refused" && verification
        ? `${describeVerification(verification, (hash) => logPath(books.workspace, hash))}\n\n`
        : "";
    const refusal = verification?.verdict === "needs-review" ? 3 : verification?.verdict === "inconclusive" ? 2 : 1;
    return {
      json: { ...applied, verification: verification && toJson(verification) },
      text: details + text,
      status: state.endsWith("applied") ? 0 : refusal,
    };
  });

export const clean: Run<{ apply?: boolean; force?: boolean }> = async (context, ids, flags) => {
  const all = await usingBooks(context, (books) => cleanTasks(books, hostOf(context.data), ids, flags));
  const [removed, kept] = [all.filter((one) => !one.kept), all.filter((one) => one.kept)];
  const lines = [
    ...removed.map(
      ({ id, branch }) =>
        `${flags.apply ? "Removed" : "Would remove"} the worktree of ${id}${branch ? `, and the merged branch ${branch}` : ""}.`,
    ),
    ...kept.map(({ id, worktree, kept }) => inline(`Kept ${id}, since ${kept}. It is in ${worktree}`)),
    ...(removed.length > 0 && !flags.apply ? ["Add --apply to do so."] : []),
  ];
  return {
    json: { applied: flags.apply ?? false, removed, kept },
    text: lines.join("\n") || "No task has a worktree.",
  };
};

export const recover: Run = async (context) => {
  const recovery = await usingBooks(context, (books) => recoverRuns(books, hostOf(context.data)));
  const { interrupted, running, tasks, gates, chain, stopped } = recovery;
  const lines = [
    ...interrupted
      .filter(({ kind, subject }) => kind !== "run.worker" || !subject)
      .map(({ kind, subject, at }) =>
        kind === "run"
          ? `The run of ${subject} begun at ${at} was cut off. Its work is kept: \`surefoot task run ${subject}\` takes it on.`
          : `The ${kind} begun at ${at} was cut off, and left no result. Run it again.`,
      ),
    ...(stopped > 0 ? [`Stopped what was left running (${stopped}).`] : []),
    ...running
      .filter(({ kind }) => kind !== "run.worker")
      .map(({ kind, at }) => `The ${kind} begun at ${at} is still running.`),
    ...(interrupted.length === 0 ? ["Nothing was cut off."] : []),
    chain.problem
      ? `The chain is broken. ${inline(chain.problem)}`
      : `The chain checks: ${count(chain.records, "record")}.`,
    ...tasks.map(({ id, title }) => `Open task ${id}: ${inline(title)}`),
    ...gates.map(({ id, findings }) => `Open gate ${id}: ${count(findings.length, "finding")}`),
  ];
  return { json: recovery, text: lines.join("\n"), status: chain.ok ? 0 : 1 };
};
