import { dirname, join } from "node:path";
import { redactSecrets } from "@surefoot/common";
import { keyOf, shellWord } from "@surefoot/common/internal";
import { sieve } from "@surefoot/guard";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";

interface Options {
  readonly listing?: boolean;
  /** The conversation's file, beside which the whole output is kept. */
  readonly beside: string;
  readonly saves?: boolean;
  /** What the model has already been given, and the saved copy should start with. */
  readonly earlier?: string;
}

/** A log, shortened. If the whole cannot be saved, this throws and nothing is cut. */
export function shorten(output: string, { listing, beside, saves = true, earlier = "" }: Options): string {
  // It has been through the filter already.
  if (output.includes("\n[surefoot: ")) return output;
  let isCut = false;
  const short = sieve(output, {
    listing,
    save(whole) {
      const path = join(dirname(beside), "outputs", `${keyOf(earlier + whole)}.log`);
      if (saves) writeWhole(path, redactSecrets(earlier + whole));
      isCut = true;
      return `To see any part: grep or sed -n on ${shellWord(path)}`;
    },
  });
  return isCut ? redactSecrets(short) : short;
}
