import { accessSync, constants, existsSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { benchFit } from "@surefoot/bench";
import { SurefootError } from "@surefoot/common";
import type { Run } from "../command.js";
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

/** Fitting takes minutes, so a path that cannot be written is refused first. */
function writable(path: string): string {
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
    return path;
  } catch (cause) {
    throw new SurefootError("UNWRITABLE_FILE", `Cannot write ${path}.`, {
      hint: "Name a file in a folder that exists.",
      cause,
    });
  }
}
