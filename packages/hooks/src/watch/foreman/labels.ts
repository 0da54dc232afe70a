import { SurefootError } from "@surefoot/common";
import { type Action, type Bars, decide } from "@surefoot/judgment/foreman";
import type { Books } from "@surefoot/tasks";
import { type Assessment, assessments } from "./assess.js";

/** What the action should have been. It keeps a copy of the assessment, since logs are trimmed and the journal is not. */
interface Label {
  readonly action: Action;
  readonly assessment: Assessment;
}

/** The latest for each assessment, by its id. */
export async function labelsOf({ journal }: Books): Promise<Map<string, Label>> {
  return new Map(
    (await journal.entries<Label>({ kind: "foreman.label" })).map(({ data }) => [data.assessment.id, data]),
  );
}

/** Throws `NO_SUCH_ASSESSMENT`. */
export async function labelAssessment(books: Books, given: string, action: Action): Promise<Label> {
  const id = given.trim().toLowerCase();
  const assessment =
    assessments(books.workspace).find((one) => one.id === id) ?? (await labelsOf(books)).get(id)?.assessment;
  if (!assessment)
    throw new SurefootError("NO_SUCH_ASSESSMENT", `There is no assessment ${given}.`, {
      hint: "`surefoot foreman log` gives their ids.",
    });
  await books.journal.append<Label>({ kind: "foreman.label", subject: id, data: { action, assessment } });
  return { action, assessment };
}

/** Decides every stored assessment with the bars in force, and again with `set` on top of those. */
export async function replayAssessments(books: Books, bars: Bars, set: Bars) {
  const labels = await labelsOf(books);
  const all = new Map(
    [...[...labels.values()].map(({ assessment }) => assessment), ...assessments(books.workspace)].map((one) => [
      one.id,
      one,
    ]),
  );
  const changes = [...all.values()].flatMap(({ id, situation, scores }) => {
    const [before, after] = [
      decide(situation, scores, bars).action,
      decide(situation, scores, { ...bars, ...set }).action,
    ];
    return before === after ? [] : { id, before, after, label: labels.get(id)?.action ?? null };
  });
  const [fixed, broken] = (["after", "before"] as const).map(
    (side) => changes.filter((change) => change[side] === change.label).length,
  );
  return {
    assessments: all.size,
    labelled: labels.size,
    changed: changes.length,
    fixed: fixed ?? 0,
    broken: broken ?? 0,
    changes,
  };
}
