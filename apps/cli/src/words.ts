import { SurefootError } from "@surefoot/common";
import { split } from "shlex";

/** Splits as a POSIX shell would, and expands nothing. */
export function wordsOf(command: string, flag: string): string[] {
  try {
    return split(command);
  } catch (cause) {
    throw new SurefootError("BAD_USAGE", `${flag} ends inside quotes, or in a backslash.`, {
      hint: "Quote its words as you would in a shell.",
      cause,
    });
  }
}
