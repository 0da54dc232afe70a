import { redactSecrets } from "@surefoot/common";
import { keyOf } from "@surefoot/common/internal";
import type { Draft, Severity } from "../finding.js";
import type { Survey } from "../survey.js";

/** Another tool's result. Its rule is `<tool>/<rule>`, and its path is empty if it has no place. */
export interface Imported extends Pick<Draft, "rule" | "path" | "line" | "message"> {
  readonly severity: Severity;
  /** Of the text of its line, when it was taken in. `null` if there was no such line. */
  readonly mark: string | null;
}

export const markOf = (line: string): string => keyOf(redactSecrets(line.slice(0, 1000)).replace(/\s/g, ""));

/** Each follows its line as that moves. One whose line was edited is dropped, since only its tool can say whether it still holds. */
export async function placeImported(survey: Survey, imported: readonly Imported[]): Promise<Draft[]> {
  const files = [...new Set(imported.flatMap(({ path }) => survey.files.get(path) ?? []))];
  const marks = new Map(
    (await survey.texts(files)).map((text, at) => [files[at]?.path, text?.split("\n").map(markOf)]),
  );
  return imported.flatMap(({ mark, ...one }) => {
    if (mark === null || (!marks.has(one.path) && survey.paths.has(one.path))) return { ...one, anchor: one.message };
    const lines = marks.get(one.path)?.flatMap((own, at) => (own === mark ? at + 1 : [])) ?? [];
    const [line] = lines.sort((a, b) => Math.abs(a - one.line) - Math.abs(b - one.line));
    return line ? { ...one, line, anchor: mark } : [];
  });
}
