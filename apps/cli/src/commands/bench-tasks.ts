import { resolve } from "node:path";
import {
  type Accuracy,
  type Estimate,
  type NotRun,
  parseTasks,
  type Task,
  type TaskRunOptions,
  tasksFromHistory,
} from "@surefoot/bench";
import { SurefootError } from "@surefoot/common";
import { count } from "@surefoot/common/internal";
import type { Context } from "../context.js";
import { givenPath, readText } from "../input.js";
import { openRepository } from "../repository.js";
import { inline } from "../terminal.js";

export interface TaskFlags {
  readonly tasks?: string;
  readonly repos?: string;
  readonly fromHistory?: boolean;
  readonly limit?: number;
}

const MAX_TASK_FILE_BYTES = 200_000_000;

/** The tasks that the flags name, and how to run them. */
export async function chosenTasks(context: Context, flags: TaskFlags): Promise<[Task[], TaskRunOptions]> {
  if (Boolean(flags.tasks) === Boolean(flags.fromHistory)) {
    throw new SurefootError(
      "BAD_USAGE",
      flags.tasks ? "Both --tasks and --from-history were given." : "No tasks were given.",
      {
        hint: "Name a task file with --tasks <file>. `bench locate` can use --from-history instead.",
      },
    );
  }
  const tasks = flags.tasks
    ? parseTasks(await readText(context, flags.tasks, MAX_TASK_FILE_BYTES)).slice(0, flags.limit)
    : await tasksFromHistory(await openRepository(context), flags.limit);
  const repos = flags.repos
    ? givenPath(context, flags.repos)
    : flags.tasks
      ? resolve(context.folder)
      : (await openRepository(context)).root;
  return [
    tasks,
    { repos, data: context.data, onProgress: (done, total) => context.progress.step("Tasks", done, total) },
  ];
}

export function withInterval({ value, low, high }: Estimate): string {
  return `${value.toFixed(1)} (${low.toFixed(0)}-${high.toFixed(0)})`;
}

export function accuracyCells({ acc1, acc5, recall10 }: Accuracy): string[] {
  return [acc1, acc5, recall10].map(withInterval);
}

export function notRunLines(notRun: readonly NotRun[]): string[] {
  if (notRun.length === 0) return [];
  const first = notRun.slice(0, 5).map(({ id, reason }) => `  ${inline(id)}: ${inline(reason)}`);
  return [
    "",
    `${count(notRun.length, "task")} could not be run, and count neither way. --json lists them all.`,
    ...first,
  ];
}
