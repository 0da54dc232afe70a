import { sieve } from "@surefoot/guard";

export interface LogSaving {
  readonly name: string;
  /** Counted with o200k. */
  readonly before: number;
  readonly after: number;
}

/** What the sieve saves of each log. */
export async function benchSieve(logs: readonly { name: string; text: string }[]): Promise<LogSaving[]> {
  const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
  const count = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });
  const save = (): string =>
    "To see any part: grep or sed -n on ~/.local/share/surefoot/repositories/0123/activity/hooks/outputs/4567.log";
  return logs.map(({ name, text }) => ({ name, before: count(text), after: count(sieve(text, { save })) }));
}
