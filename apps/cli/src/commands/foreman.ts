import { SurefootError } from "@surefoot/common";
import { count } from "@surefoot/common/internal";
import * as watch from "@surefoot/hooks/watch";
import { ACTIONS, type Action, CHECKS, type Check } from "@surefoot/judgment/foreman";
import { surveyTask } from "@surefoot/runner";
import type { Books } from "@surefoot/tasks";
import { loadConfig } from "@surefoot/workspace";
import { usingBooks } from "../books.js";
import type { Run } from "../command.js";
import type { Context } from "../context.js";
import { hostOf } from "../host.js";
import { columns, inline, paint } from "../terminal.js";

interface Work {
  readonly task?: string;
  readonly base?: string;
}

const NAMES = Object.keys(CHECKS) as Check[];
const bad = (message: string, hint: string): SurefootError => new SurefootError("BAD_USAGE", message, { hint });

function survey({ data }: Context, books: Books, { task, base }: Work): Promise<watch.Survey> {
  if (task !== undefined && base !== undefined) throw bad("A task has its own base.", "Give --task or --base.");
  return task === undefined ? watch.surveyHere(books, hostOf(data), base) : surveyTask(books, hostOf(data), task);
}

function reasonFor(assessment: watch.Assessment): string {
  const { action, check, facts, situation } = assessment;
  const state = facts.verdict
    ? `The verdict on this tree is ${facts.verdict}.`
    : facts.changed.length > 0
      ? "No record covers this tree."
      : "Nothing has changed.";
  const { trouble } = watch.adviceOf(assessment, facts);
  const reasons: Record<Action, string> = {
    continue: check ? "It was steered a moment ago." : "Nothing seems wrong.",
    ...{ steer: trouble, stop: trouble, finish: state },
    verify: `${state} Run \`surefoot verify\`.`,
    resume: situation.wasStopped ? "The worker was stopped." : `${state} Work remains.`,
    escalate: situation.isWorking
      ? trouble
      : `${state} ${check === "needs_human" || situation.mayResume ? "A person has to look" : "No attempt is left"}.`,
  };
  return inline(reasons[action]);
}

export const assess: Run<Work> = (context, _args, flags) =>
  usingBooks(context, async (books) => {
    const { isLong, ...assessment } = await watch.assessHere(
      books,
      hostOf(context.data),
      await survey(context, books, flags),
    );
    const { id, action, scores, modelScores, bars } = assessment;
    const checks = NAMES.map((name) => {
      const [score, bar] = [scores[name] ?? null, bars[name] ?? CHECKS[name].bar];
      return {
        id: name,
        score,
        bar,
        met: score === null || bar === null ? null : score >= bar,
        model: modelScores?.[name] ?? null,
      };
    });
    const rows = checks.map(({ id, score, bar, met, model }) => [
      id,
      score?.toFixed(2) ?? "unknown",
      bar?.toFixed(2) ?? "",
      met ? "met" : "",
      model?.toFixed(2) ?? "",
    ]);
    const parts = [
      `${paint("bold", action.toUpperCase())} ${id}\n${reasonFor(assessment)}`,
      columns([["check", "score", "bar", "", modelScores ? "model" : ""], ...rows], [1, 2, 4]),
      isLong && "This conversation is very long. `surefoot foreman handover` prints a page to start a fresh one from.",
    ];
    return {
      json: { ...assessment, checks, handover: isLong },
      text: parts.filter(Boolean).join("\n\n"),
      status: action === "escalate" ? 3 : 0,
    };
  });

export const handover: Run<Work> = (context, _args, flags) =>
  usingBooks(context, async (books) => {
    const text = await watch.handOver(books, await survey(context, books, flags));
    return { json: { text }, text };
  });

export const log: Run<{ all?: boolean; last?: number }> = (context, _args, { all, last = 30 }) =>
  usingBooks(context, async (books) => {
    const [stored, labels] = [watch.assessments(books.workspace), await watch.labelsOf(books)];
    const shown = stored.filter(({ action }) => all || action !== "continue").slice(-last);
    const assessments = shown.map((one) => ({ ...one, label: labels.get(one.id)?.action ?? null }));
    const rows = assessments.map((one) => [
      ...[one.id, `${one.at.slice(0, 10)} ${one.at.slice(11, 19)}Z`, one.subject ?? ""],
      `${one.action}${one.enforced || one.action === "continue" ? "" : " (advice)"}${one.label ? `, labelled ${one.label}` : ""}`,
      reasonFor(one).slice(0, 100),
    ]);
    const sum = `${shown.length} of ${count(stored.length, "assessment")}.${all ? "" : " --all adds those that said continue."}`;
    return { json: { total: stored.length, assessments }, text: `${columns(rows)}\n${sum}`.trim() };
  });

export const label: Run = async (context, [id = "", given = "", ...rest]) => {
  const action = ACTIONS.find((one) => one === given.toLowerCase());
  if (!action || rest.length > 0)
    throw bad("A label is an assessment's id and one action.", `The actions are ${ACTIONS.join(", ")}.`);
  const { assessment } = await usingBooks(context, (books) => watch.labelAssessment(books, id, action));
  return {
    json: { id: assessment.id, action: assessment.action, label: action },
    text: `${assessment.id} said ${assessment.action}, and is labelled ${action}.`,
  };
};

export const replay: Run<{ set: string[] }> = async (context, _args, { set }) => {
  const loosely = (name: string): string => name.toLowerCase().replace(/[_-]/g, "");
  const barred = NAMES.filter((name) => CHECKS[name].bar !== null);
  const bars = set.map((given) => {
    const [, name = "", bar] = /^([\w-]+)=(\d*\.?\d+)$/.exec(given.trim()) ?? [];
    const check = barred.find((one) => loosely(one) === loosely(name));
    if (check && Number(bar) <= 1) return [check, Number(bar)];
    throw bad(
      `--set cannot be "${given}".`,
      `Give a check and a bar from 0 to 1, as in worker_stuck=0.9. The checks are ${barred.join(", ")}.`,
    );
  });
  const result = await usingBooks(context, async (books) =>
    watch.replayAssessments(books, (await loadConfig(books.workspace)).config.foreman.bars, Object.fromEntries(bars)),
  );
  const { assessments, labelled, changed, fixed, broken, changes } = result;
  const rows = changes
    .slice(-20)
    .map(({ id, before, after, label }) => [id, `${before} becomes ${after}`, label ? `labelled ${label}` : ""]);
  const sum = `${changed} of ${count(assessments, "assessment")} would change. Of the ${labelled} with a label, that would fix ${fixed} and break ${broken}.`;
  return { json: result, text: `${columns(rows)}\n${sum}`.trim() };
};
