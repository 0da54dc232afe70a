import { SurefootError } from "@surefoot/common";
import { openRecord, type SignedRecord } from "./record.js";

export interface ChainCheck {
  readonly ok: boolean;
  /** Those before the first fault. */
  readonly records: readonly SignedRecord[];
  /** The hash of the last of them. */
  readonly head: string | null;
  readonly problem: string | null;
}

/** The envelopes of an `.intoto.jsonl` text. */
export function splitBundle(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => !/^[ \t]*$/.test(line));
}

/**
 * Checks every signature and link, oldest first. A chain cannot show that its end was cut off: for that, give as
 * `head` a record's hash that was kept somewhere else.
 */
export function checkChain(
  envelopes: readonly string[],
  trust: { keys: readonly string[]; head?: string },
): ChainCheck {
  const records: SignedRecord[] = [];
  const result = (problem: string | null): ChainCheck => ({
    ok: !problem,
    records,
    head: records.at(-1)?.hash ?? null,
    problem,
  });
  for (const [at, envelope] of envelopes.entries()) {
    try {
      const record = openRecord(envelope, trust.keys);
      if (record.sequence !== at + 1) return result(`Record ${record.sequence} stands where record ${at + 1} should.`);
      if (record.previous !== (records.at(-1)?.hash ?? null))
        return result(`Record ${at + 1} does not follow record ${at}.`);
      records.push(record);
    } catch (error) {
      if (!(error instanceof SurefootError)) throw error;
      return result(error.message.replace("The record", `Record ${at + 1}`));
    }
  }
  const head = trust.head?.toLowerCase();
  const isCut = head !== undefined && !records.some(({ hash }) => hash === head);
  return result(
    isCut ? `No record has the hash ${head}: the chain's end was cut off, or this is another chain.` : null,
  );
}
