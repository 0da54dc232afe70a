import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { benchFit } from "@surefoot/bench";
import type { Run } from "../command.js";
import { writable } from "../output.js";
import { columns, inline } from "../terminal.js";
import { accuracyCells, chosenTasks, notRunLines, type TaskFlags, withInterval } from "./bench-tasks.js";

export const fit: Run<TaskFlags & { out?: string }> = async (context, _args, flags) => {
  const out = flags.out && writable(resolve(context.folder, flags.out));
  const report = await benchFit(...(await chosenTasks(context, flags)));
  if (out) writeFileSync(out, `${JSON.stringify(report.model, null, 2)}\n`);
  const { heldOut, confidence, refused, folds } = report;
  const lines = [
    `Scored on ${folds.length} folds by repository, each with weights fitted on the others.`,
    "",
    columns([
      ["Tasks", "Acc@1", "Acc@5", "R@10"],
      ...heldOut.map((group) => [`${inline(group.name)} (${group.tasks})`, ...accuracyCells(group)]),
    ]),
    "",
    columns([
      ["Confidence", "Tasks", "First file is right"],
      ...Object.entries(confidence).map(([name, { tasks, firstIsRight }]) => [
        name,
        `${tasks}`,
        firstIsRight ? withInterval(firstIsRight) : "-",
      ]),
    ]),
    "",
    `Answered with none: ${refused.own.value}% of a repository's own texts, ${refused.strangers.value}% of other repositories'.`,
    out ? `Wrote the model, fitted on all tasks, to ${inline(out)}.` : "Add --out <file> to write the model.",
    ...notRunLines(report.notRun),
  ];
  return { json: report, text: lines.join("\n") };
};
