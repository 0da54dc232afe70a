import { printable } from "@surefoot/common";

/** A run of backticks longer than any in `text`, so that nothing in it can close the run. */
function ticks(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** A path or a name as a code span, on one line whatever it holds. */
export function code(text: string): string {
  const shown = printable(text, { oneLine: true });
  const mark = ticks(shown, 1);
  return mark.length > 1 ? `${mark} ${shown} ${mark}` : `${mark}${shown}${mark}`;
}

export function fenced(text: string, language: string): string {
  const fence = ticks(text, 3);
  return `${fence}${language}\n${printable(text)}\n${fence}`;
}
