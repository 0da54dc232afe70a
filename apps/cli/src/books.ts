import type { Question } from "@surefoot/contract";
import { type Books, withBooks } from "@surefoot/tasks";
import type { Level } from "@surefoot/workspace";
import type { Context } from "./context.js";
import { givenPath, readText } from "./input.js";
import { openRepository } from "./repository.js";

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
