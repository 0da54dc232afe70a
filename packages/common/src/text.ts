import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Bytes to text by the WHATWG rule: UTF-8, unless a byte order mark says UTF-16. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these characters are what it looks for
const CONTROL = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/**
 * Spells out the characters that steer a terminal or reorder text, so that they show instead of acting. Tabs are
 * kept, and so are line feeds unless `oneLine` is set.
 */
export function printable(text: string, options: { oneLine?: boolean } = {}): string {
  const shown = text.replace(CONTROL, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return options.oneLine ? shown.replaceAll("\n", "\\n") : shown;
}

/** A text as one word of a POSIX shell, in quotes if it needs them. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
