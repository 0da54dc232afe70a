import { createHash } from "node:crypto";
import { diffChars } from "diff";

/**
 * What taking our entries out of a file cannot know: that it had an empty `"hooks": {}` before, say, or no last line
 * end. It holds none of the file's own content, which may be secret.
 */
export interface Receipt {
  /** The SHA-256 of the file without our entries. The receipt holds only while that is unchanged. */
  readonly bare: string;
  /** How to make the original of that: from the start, text to skip, drop and put in. `null` if there was no file. */
  readonly edits: readonly (readonly [skip: number, drop: number, put: string])[] | null;
}

const sha256 = (text: string): string => createHash("sha256").update(text, "latin1").digest("hex");

export function receiptFor(original: string | null, bare: string): Receipt {
  const edits = diffChars(bare, original ?? bare).map(
    ({ added, removed, value }) =>
      [added || removed ? 0 : value.length, removed ? value.length : 0, added ? value : ""] as const,
  );
  return { bare: sha256(bare), edits: original === null ? null : edits };
}

/** What a file should hold once our entries are out. `null` if it should go. */
export function restore(bare: string, receipt: Receipt | undefined): string | null {
  if (receipt?.bare !== sha256(bare)) return bare === "" ? null : bare;
  let at = 0;
  const pieces = receipt.edits?.map(([skip, drop, put]) => {
    at += skip + drop;
    return bare.slice(at - skip - drop, at - drop) + put;
  });
  return pieces?.join("") ?? null;
}
