// A hook fails open and in silence, so this is the only way for the user to learn of it.
import { join } from "node:path";
import { redactSecrets } from "@surefoot/common";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";
import { appendLine, readLines, stampOf } from "./files.js";

export interface Failure {
  readonly at: number;
  readonly agent: string;
  /** `null` if the event did not get as far as naming a folder. */
  readonly top: string | null;
  readonly message: string;
}

const MAX_BYTES = 200_000;

const pathIn = (data: string): string => join(data, "hooks/failures.jsonl");

/** Never throws. */
export function logFailure(data: string, { agent, top }: Pick<Failure, "agent" | "top">, error: unknown): void {
  const message = redactSecrets((error instanceof Error ? error.message : String(error)).slice(0, 1000));
  try {
    if (Number.parseInt(stampOf(pathIn(data)), 10) > MAX_BYTES) writeWhole(pathIn(data), "");
    appendLine(pathIn(data), { at: Date.now(), agent: agent.slice(0, 40), top, message });
  } catch {
    // `doctor` finds a data folder that cannot be written by itself.
  }
}

export function failuresSince(data: string, time: number): Failure[] {
  return readLines<Failure>(pathIn(data)).filter(({ at }) => at >= time);
}
