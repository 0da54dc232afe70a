import { SurefootError } from "@surefoot/common";
import type { Confidence, Reranker } from "@surefoot/ranker";
import { judge, type Model, weigh, withMeaning } from "@surefoot/ranker/internal/fitting";
import type { Workspace } from "@surefoot/workspace";
import { type Accuracy, accuracy, byLanguage, ratio } from "../locate/metrics.js";
import type { Estimate } from "../statistics.js";
import type { Task } from "../tasks/task-file.js";
import { type NotRun, type TaskRunOptions, visitTasks } from "../tasks/visit.js";
import { type Ablation, ablate, ranksIn } from "./ablation.js";
import { fitModel } from "./fit-model.js";
import { type Sample, takeSample } from "./samples.js";

const FOLDS = 5;

type Group = Accuracy & { readonly name: string; readonly tasks: number };

export interface FitOptions extends TaskRunOptions {
  /** Also fit the weight of a reranker, of which each repository gets its own. */
  rerankerFor?: (workspace: Workspace) => Reranker;
  /** Also score the model without each signal in turn. */
  ablate?: boolean;
}

/** Every figure comes from models that were fitted without the repository being scored. */
export interface FitReport {
  /** Fitted on all the tasks. */
  readonly model: Model;
  /** The repositories of each fold. */
  readonly folds: readonly (readonly string[])[];
  readonly heldOut: readonly Group[];
  /** The same with a reranker, if one was given. The files that it looks at are chosen by the shipped weights. */
  readonly reranked: readonly Group[] | null;
  readonly ablation: readonly Ablation[] | null;
  /** How often each confidence was given, and the percentage of those with a gold file first, and in the top three. */
  readonly confidence: Record<
    Confidence,
    { readonly tasks: number } & Record<"firstIsRight" | "inTopThree", Estimate | null>
  >;
  /** The percentage of texts that get `none`: the repository's own, and those of other repositories. */
  readonly refused: { readonly own: Estimate; readonly strangers: Estimate };
  readonly notRun: readonly NotRun[];
}

/** Fits the ranker's model, and scores the fitting on folds by repository. It needs tasks of two repositories or more. */
export async function benchFit(tasks: readonly Task[], options: FitOptions): Promise<FitReport> {
  foldsOf(tasks);
  const rerankers = new Map<string, Reranker | undefined>();
  const { results, notRun } = await visitTasks(tasks, options, ({ task, view, workspace }) => {
    if (!rerankers.has(workspace.id)) rerankers.set(workspace.id, options.rerankerFor?.(workspace));
    const turn = tasks.indexOf(task);
    const strangers = tasks.filter(({ repo }) => repo !== task.repo);
    return takeSample(
      task,
      view,
      strangers[(turn * 7919) % strangers.length]?.statement,
      turn,
      rerankers.get(workspace.id),
    );
  });
  return { ...crossValidate(results, options), notRun };
}

export function crossValidate(
  samples: readonly Sample[],
  options: Pick<FitOptions, "ablate"> = {},
): Omit<FitReport, "notRun"> {
  const folds = foldsOf(samples.map(({ task }) => task));
  const outcomes = folds.flatMap((repos) => {
    const model = fitModel(samples.filter(({ task }) => !repos.includes(task.repo)));
    return samples.filter(({ task }) => repos.includes(task.repo)).map((sample) => score(sample, model));
  });
  const given = (confidence: Confidence): FitReport["confidence"][Confidence] => {
    const own = outcomes.filter((outcome) => outcome.confidence === confidence);
    const within = (k: number): Estimate | null =>
      own.length > 0 ? ratio(own.map(({ ranks }) => [ranks.some((rank) => rank && rank <= k) ? 100 : 0, 1])) : null;
    return { tasks: own.length, firstIsRight: within(1), inTopThree: within(3) };
  };
  const groups = (key: "ranks" | "reranked"): Group[] =>
    byLanguage(outcomes).map(([name, own]) => ({ name, tasks: own.length, ...accuracy(own.map((one) => one[key])) }));
  const refusals = (isOwn: boolean): Estimate =>
    ratio(
      outcomes.flatMap(({ topics }) =>
        topics.filter((topic) => topic.isOwn === isOwn).map(({ refused }) => [refused ? 100 : 0, 1] as const),
      ),
    );
  return {
    model: fitModel(samples),
    folds,
    heldOut: groups("ranks"),
    reranked: samples.some(({ meaning }) => meaning) ? groups("reranked") : null,
    ablation: options.ablate ? ablate(samples, folds) : null,
    confidence: { high: given("high"), low: given("low"), none: given("none") },
    refused: { own: refusals(true), strangers: refusals(false) },
  };
}

function score(sample: Sample, model: Model) {
  const { task, evidence, meaning, topics } = sample;
  const { confidence, ranked } = judge(evidence, model);
  const again = meaning && judge(withMeaning(evidence, meaning), { ...model, files: model.reranked });
  return {
    language: task.language,
    confidence,
    ranks: ranksIn(ranked, sample),
    reranked: ranksIn(again?.ranked ?? ranked, sample),
    topics: topics.map(({ features, isStray, isOwn }) => ({
      isOwn,
      refused: isStray || weigh(model.onTopic, features) < 0,
    })),
  };
}

/** Deals repositories, the one with most tasks first, each to the fold that has the fewest tasks so far. */
function foldsOf(tasks: readonly Task[]): string[][] {
  const sizes = new Map<string, number>();
  for (const { repo } of tasks) sizes.set(repo, (sizes.get(repo) ?? 0) + 1);
  if (sizes.size < 2) {
    throw new SurefootError(
      "TOO_FEW_REPOSITORIES",
      "Fitting needs tasks of at least two repositories, so that one can be held out.",
      {
        hint: "Add tasks of another repository, or score this one with `surefoot bench locate`.",
      },
    );
  }
  const folds = Array.from({ length: Math.min(FOLDS, sizes.size) }, () => ({ tasks: 0, repos: [] as string[] }));
  for (const [repo, size] of [...sizes].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1))) {
    const smallest = folds.reduce((least, fold) => (fold.tasks < least.tasks ? fold : least));
    smallest.tasks += size;
    smallest.repos.push(repo);
  }
  return folds.map(({ repos }) => repos);
}
