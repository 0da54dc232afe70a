import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { benchFit } from "@surefoot/bench";
import type { Run } from "../command.js";
import { writable } from "../output.js";
import { saved } from "../saved.js";
import { columns, inline } from "../terminal.js";
import { loadVectors } from "../vectors.js";
import { accuracyCells, chosenTasks, notRunLines, type TaskFlags, withInterval } from "./bench-tasks.js";

export const fit: Run<TaskFlags & { out?: string; vectors?: boolean; ablate?: boolean }> = async (
  context,
  _args,
  flags,
) => {
  const out = flags.out && writable(resolve(context.folder, flags.out));
  const [tasks, options] = await chosenTasks(context, flags);
  const open = flags.vectors ? await loadVectors() : undefined;
  const report = await benchFit(tasks, {
    ...options,
    ablate: flags.ablate,
    rerankerFor: open && ((workspace) => open(workspace, {})),
  });
  if (out) writeFileSync(out, `${JSON.stringify(report.model, null, 2)}\n`);
  const { heldOut, reranked, ablation, confidence, refused, folds } = report;
  const table = (title: string, groups: typeof heldOut): string =>
    columns([
      [title, "Acc@1", "Acc@5", "R@10"],
      ...groups.map((group) => [`${inline(group.name)} (${group.tasks})`, ...accuracyCells(group)]),
    ]);
  const ablated = ablation?.map(({ without, acc1, acc5, loss }) => [
    without ?? "nothing",
    `${acc1}`,
    `${acc5}`,
    `${loss}`,
  ]);
  const lines = [
    `Scored on ${folds.length} folds by repository, each with weights fitted on the others.`,
    "",
    table("Tasks", heldOut),
    ...(reranked ? ["", table("With vectors", reranked)] : []),
    ...(ablated ? ["", columns([["Without", "Acc@1", "Acc@5", "Loss"], ...ablated])] : []),
    "",
    columns([
      ["Confidence", "Tasks", "First file is right", "One of three is"],
      ...Object.entries(confidence).map(([name, { tasks, firstIsRight, inTopThree }]) => [
        name,
        `${tasks}`,
        ...[firstIsRight, inTopThree].map((share) => (share ? withInterval(share) : "-")),
      ]),
    ]),
    "",
    `Answered with none: ${refused.own.value}% of a repository's own texts, ${refused.strangers.value}% of other repositories'.`,
    out ? `Wrote the model, fitted on all tasks, to ${inline(out)}.` : "Add --out <file> to write the model.",
    ...notRunLines(report.notRun),
  ];
  return saved(context, "fit", { json: report, text: lines.join("\n") });
};
