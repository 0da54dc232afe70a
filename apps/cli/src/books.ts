import { SurefootError } from "@surefoot/common";
import type { Question } from "@surefoot/contract";
import { type Books, type TaskTerms, withBooks } from "@surefoot/tasks";
import type { Level } from "@surefoot/workspace";
import type { Context } from "./context.js";
import { givenPath, readText } from "./input.js";
import { openRepository } from "./repository.js";

export const MAX_TASK_BYTES = 80_000;
const MAX_CONFIG_BYTES = 256 * 1024;

export async function usingBooks<T>(context: Context, use: (books: Books) => Promise<T>): Promise<T> {
  return withBooks(await openRepository(context), use);
}

/** The flags that `verify`, `task start` and `attest` share. */
export interface TermFlags {
  readonly base?: string;
  readonly level?: Level;
  readonly oracle?: string;
  readonly scope?: string[];
  readonly require?: string[];
  readonly config?: string;
}

export async function readTerms(
  context: Context,
  flags: TermFlags,
): Promise<Omit<Question, "base"> & { base?: string }> {
  const { base, level, oracle, scope, require, config } = flags;
  return {
    ...{ base, level, scope, require },
    oracle: oracle === undefined ? undefined : givenPath(context, oracle),
    config:
      config === undefined ? undefined : { name: config, text: await readText(context, config, MAX_CONFIG_BYTES) },
  };
}

export interface TaskFlags extends TermFlags {
  readonly title?: string;
  readonly file?: string;
  readonly requirement?: string[];
  readonly criterion?: string[];
  readonly nonGoal?: string[];
}

export async function readTask(context: Context, flags: TaskFlags): Promise<TaskTerms> {
  const { file, requirement: requirements, criterion: criteria, nonGoal: nonGoals } = flags;
  const description = file === undefined ? undefined : await readText(context, file, MAX_TASK_BYTES);
  const title = flags.title ?? description?.trim().replace(/^#+ +/, "").split(/\r?\n/)[0]?.slice(0, 200);
  if (title === undefined)
    throw new SurefootError("BAD_USAGE", "The task has no title.", { hint: "Give --title, or --file." });
  return { ...(await readTerms(context, flags)), title, description, requirements, criteria, nonGoals };
}
