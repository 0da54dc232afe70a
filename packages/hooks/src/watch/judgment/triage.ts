import { askAt } from "./ask.js";
import { type Asker, hasJudge } from "./sites.js";

const MAX_FINDINGS = 20;

/** The chance that each of the first findings is worth mending, by id. Empty unless the site may order. */
export async function weighFindings(
  on: Asker,
  all: readonly { id: string; rule: string; path: string; message: string }[],
): Promise<Map<string, number>> {
  if (!hasJudge(on)) return new Map();
  const findings = all.slice(0, MAX_FINDINGS);
  const questions = findings.map(({ rule, path, message }, at) => [
    at,
    { type: "yes-no", text: `Would a maintainer want this mended? ${rule} in ${path}: ${message}` },
  ]);
  const state = { about: "Findings of a scanner on one repository." };
  const said = await askAt(
    on,
    "triage",
    findings.map(({ id }) => id),
    { state, questions: Object.fromEntries(questions) },
  );
  return new Map(
    on.config.judgment.sites.triage === "ordering"
      ? findings.flatMap(({ id }, at) => (said[at] === undefined ? [] : [[id, said[at]]]))
      : [],
  );
}
