import { judge, type Model } from "@surefoot/ranker/fitting";
import { type Contest, fitWeights, yesOrNo } from "./contests.js";
import type { Sample } from "./samples.js";

/** Refusing a real issue leaves its user with nothing. Answering a stray one only wastes a brief. */
const COST_OF_REFUSAL = 25;

export function fitModel(samples: readonly Sample[]): Model {
  const tasksOf = new Map<string, number>();
  for (const { task } of samples) tasksOf.set(task.repo, (tasksOf.get(task.repo) ?? 0) + 1);
  // So that the weights suit the next repository, and not just the few with the most tasks.
  const weighted = ({ task }: Sample, contests: readonly Omit<Contest, "weight">[]): Contest[] =>
    contests
      .filter(({ winners, rivals }) => winners.length > 0 && rivals.length > 0)
      .map((contest) => ({ ...contest, weight: 1 / Math.sqrt(tasksOf.get(task.repo) ?? 1) / contests.length }));

  const ranking = { positive: true, penalty: 1e-3, steps: 150 };
  const files = fitWeights(
    samples.flatMap((sample) => weighted(sample, [sample.files])),
    ranking,
  );
  const regions = fitWeights(
    samples.flatMap((sample) => weighted(sample, sample.regions)),
    ranking,
  );
  const logistic = { penalty: 1e-5, steps: 800 };
  const topics = samples.flatMap((sample) => sample.topics);
  const onTopic = fitWeights(
    topics.map(({ features, isOwn }) => yesOrNo(features, isOwn, isOwn ? COST_OF_REFUSAL : 1)),
    logistic,
  );
  const leads = samples.map(({ evidence, gold }) => {
    const { ranked, lead } = judge(evidence, { files, regions, onTopic, firstIsRight: {} });
    return yesOrNo(
      lead,
      ranked.slice(0, 1).some(({ file }) => gold.includes(file)),
    );
  });
  return { files, regions, onTopic, firstIsRight: fitWeights(leads, logistic) };
}
