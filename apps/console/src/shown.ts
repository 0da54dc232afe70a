import { printable } from "@surefoot/common";

/** JSON in which no text can reorder or hide its neighbours: such characters are spelled out. */
export function shownJson(value: unknown): string {
  const json = JSON.stringify(value);
  // Looking at each text takes many times longer, and few hold such a character.
  if (printable(json) === json && !/\\[bfru]/.test(json)) return json;
  return JSON.stringify(value, (_, one) => (typeof one === "string" ? printable(one.replaceAll("\r\n", "\n")) : one));
}
