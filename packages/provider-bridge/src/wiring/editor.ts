/**
 * Puts one part into a file's text, and takes it out again. The text has one character for each byte, so that
 * whatever is not ours comes back as it was, in any encoding. Each throws an `Error` for a file that it cannot edit.
 */
export interface Editor {
  /** `outdated`: what is there is ours, but not what would be written today. */
  state(text: string): "absent" | "current" | "outdated" | "doubled";
  /** Takes a text in which it is absent. */
  add(text: string): string;
  remove(text: string): string;
}

export const BOM = "\xef\xbb\xbf";

export function toBytes(text: string): string {
  return Buffer.from(text).toString("latin1");
}

export function fromBytes(text: string): string {
  return Buffer.from(text, "latin1").toString();
}

export function lineEndOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}
