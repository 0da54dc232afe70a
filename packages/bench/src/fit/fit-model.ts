import { judge, MODEL, type Model, type Weights } from "@surefoot/ranker/internal/fitting";
import { type Contest, fitWeights, yesOrNo } from "./contests.js";
import type { Sample } from "./samples.js";

/** Refusing a real issue leaves its user with nothing. Answering a stray one only wastes a brief. */
const COST_OF_REFUSAL = 25;
const RANKING = { positive: true, penalty: 1e-3, steps: 150 };

export function fitModel(samples: readonly Sample[]): Model {
  const files = fitFiles(samples);
  const regions = fitWeights(
    weighted(samples, (sample) => sample.regions),
    RANKING,
  );
  const logistic = { penalty: 1e-5, steps: 800 };
  const topics = samples.flatMap((sample) => sample.topics);
  const onTopic = fitWeights(
    topics.map(({ features, isOwn }) => yesOrNo(features, isOwn, isOwn ? COST_OF_REFUSAL : 1)),
    logistic,
  );
  const ranking = { files, reranked: fitReranked(samples), regions, onTopic };
  const leads = samples.map(({ evidence, gold }) => {
    const { ranked, lead } = judge(evidence, { ...ranking, firstIsRight: {} });
    return yesOrNo(
      lead,
      ranked.slice(0, 1).some(({ file }) => gold.includes(file)),
    );
  });
  return { ...ranking, firstIsRight: fitWeights(leads, logistic) };
}

/** The weights of the signals, less those that are `leftOut`. */
export function fitFiles(samples: readonly Sample[], leftOut: readonly string[] = []): Weights {
  return fitWeights(
    weighted(samples, (sample) => [sample.files]),
    { ...RANKING, leftOut: ["meaning", ...leftOut] },
  );
}

/** With no reranker among the samples, the weights stay as they ship. */
function fitReranked(samples: readonly Sample[]): Weights {
  if (!samples.some(({ meaning }) => meaning)) return MODEL.reranked;
  return fitWeights(
    weighted(samples, (sample) => [sample.files]),
    RANKING,
  );
}

/** So that the weights suit the next repository, and not just the few with the most tasks. */
function weighted(
  samples: readonly Sample[],
  contestsOf: (sample: Sample) => readonly Omit<Contest, "weight">[],
): Contest[] {
  const tasksOf = new Map<string, number>();
  for (const { task } of samples) tasksOf.set(task.repo, (tasksOf.get(task.repo) ?? 0) + 1);
  return samples.flatMap((sample) => {
    const contests = contestsOf(sample);
    const weight = 1 / Math.sqrt(tasksOf.get(sample.task.repo) ?? 1) / contests.length;
    return contests
      .filter(({ winners, rivals }) => winners.length > 0 && rivals.length > 0)
      .map((contest) => ({ ...contest, weight }));
  });
}
