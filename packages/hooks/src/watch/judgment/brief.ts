import type { Brief, BriefOptions } from "@surefoot/ranker";
import { askAt } from "./ask.js";
import type { Asker } from "./sites.js";

const MAX_FILES = 10;
/** Somewhat more than the strongest of the ranker's own signals. */
const WEIGHT = 3;

/** A signal for the ranker, if the site may order and the model has an opinion. */
export async function rerank(on: Asker, task: string, brief: Brief): Promise<BriefOptions["signals"]> {
  const paths = brief.files.length > 1 ? brief.files.slice(0, MAX_FILES).map(({ path }) => path) : [];
  const questions = paths.map((path, at) => [
    at,
    { type: "yes-no", text: `Will the fix for the task change the file ${path}?` },
  ]);
  const said = await askAt(on, "brief", paths, {
    state: { task, brief: brief.text },
    questions: Object.fromEntries(questions),
  });
  // A file with no answer would lose to every other.
  if (on.config.judgment.sites.brief !== "ordering" || paths.length === 0 || Object.keys(said).length < paths.length)
    return undefined;
  return [
    {
      reason: "a model thinks it likely",
      weight: WEIGHT,
      scores: new Map(paths.map((path, at) => [path, said[at] ?? 0])),
    },
  ];
}
