import type { IndexView } from "@surefoot/indexer";
import type { Reranker } from "@surefoot/ranker";
import {
  closeness,
  type Evidence,
  type Features,
  gatherEvidence,
  inquire,
  regionFeatures,
  withMeaning,
} from "@surefoot/ranker/internal/fitting";
import type { Task } from "../tasks/task-file.js";
import type { Contest } from "./contests.js";
import { smallView } from "./small-view.js";

/** Files that lose by more than this many places teach the fit nothing. */
const RIVALS = 200;

/** What one task gives to fit on. */
export interface Sample {
  readonly task: Task;
  readonly evidence: Evidence;
  /** What a reranker said, if there was one. */
  readonly meaning: Float32Array | undefined;
  /** Each gold file's place in the view, or -1 if it is not indexed. */
  readonly gold: readonly number[];
  readonly files: Omit<Contest, "weight">;
  readonly regions: readonly Omit<Contest, "weight">[];
  /** The task's own text and a stranger's, whole and as a title, asked of the repository and of a few of its files. */
  readonly topics: readonly { readonly features: Features; readonly isStray: boolean; readonly isOwn: boolean }[];
}

/** `stranger` is an issue of another repository. `turn` varies the small view and the use of titles from task to task. */
export async function takeSample(
  task: Task,
  view: IndexView,
  stranger: string | undefined,
  turn: number,
  reranker?: Reranker,
): Promise<Sample> {
  const inquiry = await inquire(view, task.statement);
  const { evidence } = gatherEvidence(inquiry);
  const meaning = reranker && (await closeness(inquiry, evidence, reranker));
  const goldFiles = task.gold.map(({ path }) => view.files.find((file) => file.path === path));
  const gold = goldFiles.map((file) => file?.index ?? -1);

  const regions: Sample["regions"][number][] = [];
  for (const [at, file] of goldFiles.entries()) {
    if (!file) continue;
    const outline = await view.outline(file);
    const touched = outline.chunks.map(({ start, end }) =>
      task.gold[at]?.lines.some(([from, to]) => from <= end && to >= start),
    );
    const features = regionFeatures(inquiry, file, outline, (await view.texts([file]))[0] ?? "");
    // Many fixes also add an import. That follows from the fix, and is not where a reader should start.
    const isIncidental = (chunk: number): boolean =>
      chunk === 0 && !outline.chunks[0]?.definition && touched.includes(true, 1);
    regions.push({
      winners: features.filter((_, chunk) => touched[chunk] && !isIncidental(chunk)),
      rivals: features.filter((_, chunk) => !touched[chunk]),
    });
  }

  const every = Math.ceil(view.files.length / 2 ** (turn % 5));
  const few = smallView(
    view,
    view.files.filter(({ index }) => index === gold[0] || index % every === turn % every),
  );
  const topics = [{ features: evidence.topic, isStray: evidence.candidates.length === 0, isOwn: true }];
  const ask = async (of: IndexView, text: string, titleOnly: boolean): Promise<void> => {
    const asked = titleOnly ? (await inquire(few, text)).query.title || text : text;
    const { topic, candidates } = gatherEvidence(await inquire(of, asked)).evidence;
    topics.push({ features: topic, isStray: candidates.length === 0, isOwn: text === task.statement });
  };
  await ask(view, task.statement, true);
  await ask(few, task.statement, turn % 2 === 0);
  if (stranger) for (const of of [view, few]) await ask(of, stranger, turn % 2 === 0);
  const files = fileContest(meaning ? withMeaning(evidence, meaning) : evidence, gold);
  return { task, evidence, meaning, gold, files, regions, topics };
}

function fileContest({ candidates, signals }: Evidence, gold: readonly number[]): Sample["files"] {
  const featuresOf = (file: number): Features =>
    Object.fromEntries(Object.entries(signals).map(([name, values]) => [name, values[file] ?? 0]));
  const others = candidates.filter((file) => !gold.includes(file));
  const strength = new Map(
    others.map((file) => [file, Object.values(signals).reduce((sum, values) => sum + (values[file] ?? 0), 0)]),
  );
  others.sort((a, b) => (strength.get(b) ?? 0) - (strength.get(a) ?? 0));
  return {
    winners: candidates.filter((file) => gold.includes(file)).map(featuresOf),
    rivals: others.slice(0, RIVALS).map(featuresOf),
  };
}
