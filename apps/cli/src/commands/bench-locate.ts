import { benchLocate, type LocateReport } from "@surefoot/bench";
import { locateThrough } from "@surefoot/bench/internal";
import { count } from "@surefoot/common/internal";
import type { Run } from "../command.js";
import { interruptible } from "../interrupt.js";
import { type QueueFlags, usingQueue } from "../queue.js";
import { saved } from "../saved.js";
import { columns, inline } from "../terminal.js";
import { accuracyCells, chosenTasks, notRunLines, type TaskFlags, withInterval } from "./bench-tasks.js";

const LOSSES_SHOWN = 20;

export const locate: Run<TaskFlags & QueueFlags> = async (context, _args, flags) => {
  const chosen = await chosenTasks(context, flags);
  const report =
    flags.queue === undefined
      ? await benchLocate(...chosen)
      : await interruptible((signal) => usingQueue(context, flags, signal, (queue) => locateThrough(queue, ...chosen)));
  const rows = report.groups.flatMap(({ name, tasks, arms, quotesFix }) =>
    Object.entries(arms).map(([arm, figures], at) => [
      at === 0 ? `${inline(name)} (${tasks})` : "",
      arm,
      ...accuracyCells(figures),
      figures.tokens.value.toFixed(0),
      at === 0 ? withInterval(quotesFix) : "",
    ]),
  );
  const lines = [
    columns([["Tasks", "Arm", "Acc@1", "Acc@5", "R@10", "Tokens", "Quotes the fix"], ...rows]),
    "",
    "Percentages, with 95% bootstrap intervals. Acc@k needs every changed file in the top k.",
    "Tokens are means, measured with o200k: the brief, or the five files that another arm would open.",
    ...lossLines(report.losses),
    ...notRunLines(report.notRun),
  ];
  return saved(context, "locate", { json: report, text: lines.join("\n") });
};

function lossLines(losses: LocateReport["losses"]): string[] {
  if (losses.length === 0) return ["", "No other arm has a task right in its top five that Surefoot misses."];
  const rows = losses.slice(0, LOSSES_SHOWN).map(({ id, gold, arms, to }) => {
    const files = gold.map((path, at) => `${inline(path)} (${arms.surefoot.ranks[at] ?? "over 10"})`);
    return ["", inline(id), `to ${to.join(", ")}`, files.join(", ")];
  });
  const rest = losses.length > LOSSES_SHOWN ? ["  --json lists them all."] : [];
  return [
    "",
    `Surefoot loses ${count(losses.length, "task")} at Acc@5. Its rank follows each file.`,
    columns(rows),
    ...rest,
  ];
}
