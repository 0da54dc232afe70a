import { styleText } from "node:util";
import { printable } from "@surefoot/common";

type Style = Parameters<typeof styleText>[0];

/** Colours `text` only on a terminal, and never under `NO_COLOR`. */
export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return stream.isTTY && !process.env.NO_COLOR ? styleText(style, text, { stream }) : text;
}

/** A path, a name or other text from outside, made safe to put in one line of output. */
export function inline(text: string): string {
  return printable(text, { oneLine: true });
}

export function printJson(value: object, oneLine = false): void {
  // JSON escapes only the lowest control characters. `printable` spells the others in a way that JSON reads back.
  process.stdout.write(`${printable(JSON.stringify(value, null, process.stdout.isTTY && !oneLine ? 2 : 0))}\n`);
}

/** Rows in aligned columns. Those in `right` are aligned to the right. */
export function columns(rows: readonly (readonly string[])[], right: readonly number[] = []): string {
  const widths: number[] = [];
  for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  const padded = (cell: string, at: number): string =>
    cell[right.includes(at) ? "padStart" : "padEnd"](widths[at] ?? 0);
  return rows.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}
