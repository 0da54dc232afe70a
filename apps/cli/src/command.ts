import type { Context } from "./context.js";

export const GROUPS = ["Find", "Guard", "Prove", "Run", "Inspect"] as const;

/** One row of the command table, from which the parser, the help, the completions and the reference are all made. */
export interface CommandSpec {
  /** One word, or more for a subcommand. */
  readonly name: string;
  readonly group: (typeof GROUPS)[number];
  readonly summary: string;
  readonly details?: string;
  /** What it does beyond reading, and keeping Surefoot's own data. */
  readonly effect?: string;
  readonly argument?: ValueSpec & { readonly syntax: string };
  readonly options?: readonly OptionSpec[];
  /** The fields of its `--json` output. */
  readonly json?: string;
  readonly examples: readonly string[];
  /** Each command is a chunk of its own, so that none waits for another's code to load. */
  load(): Promise<Run<never>>;
}

export interface ValueSpec {
  readonly description: string;
  /** What a shell should offer. A list also limits what is accepted. */
  readonly values?: "file" | "folder" | readonly string[];
}

export interface OptionSpec extends ValueSpec {
  /** As commander spells them: `-q, --quiet` or `--top <n>`. */
  readonly flags: string;
  /** The value is a whole number in this range. */
  readonly range?: readonly [min: number, max: number];
  /** It may have a fraction too. */
  readonly decimal?: boolean;
  readonly required?: boolean;
}

/** `args` are the words that were not options. One that has printed as it went gives `null`. */
export type Run<Options = object> = (
  context: Context,
  args: readonly string[],
  options: Options,
) => Promise<Reply | null>;

export interface Reply {
  readonly json: object;
  readonly text: string;
  /** Default: 0. */
  readonly status?: 0 | 1 | 2 | 3 | 130;
}
