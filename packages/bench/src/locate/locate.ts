import type { IndexedFile, IndexView } from "@surefoot/indexer";
import { type Brief, createBrief } from "@surefoot/ranker";
import type { Config } from "@surefoot/workspace";
import type { Estimate } from "../statistics.js";
import type { Task } from "../tasks/task-file.js";
import { type NotRun, type TaskRunOptions, type Visit, visitTasks } from "../tasks/visit.js";
import { grepAndOpen, plainBm25 } from "./baselines.js";
import { type Accuracy, accuracy, allWithin, byLanguage, type Ranks, ranksOf, ratio } from "./metrics.js";

const ARMS = ["surefoot", "bm25", "grep"] as const;
type Arm = (typeof ARMS)[number];

/** An arm that only ranks files is charged for opening this many. */
const FILES_OPENED = 5;

export interface TaskResult {
  readonly id: string;
  readonly language: string;
  readonly gold: readonly string[];
  readonly confidence: Brief["confidence"];
  /** Whether the brief quotes a line that the fix changed. */
  readonly quotesFix: boolean;
  /** Tokens are counted with o200k. */
  readonly arms: Record<Arm, { readonly ranks: Ranks; readonly tokens: number }>;
}

export interface LocateReport {
  readonly tasks: number;
  readonly groups: readonly {
    readonly name: string;
    readonly tasks: number;
    readonly arms: Record<Arm, Accuracy & { readonly tokens: Estimate }>;
    /** The percentage of briefs that quote a line that the fix changed. */
    readonly quotesFix: Estimate;
  }[];
  /** Tasks whose gold files another arm has in its top five, and Surefoot has not. */
  readonly losses: readonly (TaskResult & { readonly to: readonly Arm[] })[];
  readonly notRun: readonly NotRun[];
  readonly results: readonly TaskResult[];
}

/** Scores Surefoot's briefs, plain BM25 and grep-and-open on the same tasks, each at its own commit. */
export async function benchLocate(tasks: readonly Task[], options: TaskRunOptions): Promise<LocateReport> {
  return reportOf(await scoreTasks(tasks, options));
}

export type Scored = Pick<LocateReport, "results" | "notRun">;

export async function scoreTasks(tasks: readonly Task[], options: TaskRunOptions, config?: Config): Promise<Scored> {
  const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
  const measure = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });
  return visitTasks(tasks, options, (visit) => scoreTask(visit, measure), config);
}

export function reportOf({ results, notRun }: Scored): LocateReport {
  const groups = byLanguage(results).map(([name, members]) => ({
    name,
    tasks: members.length,
    arms: perArm((arm) => ({
      ...accuracy(members.map(({ arms }) => arms[arm].ranks)),
      tokens: ratio(members.map(({ arms }) => [arms[arm].tokens, 1])),
    })),
    quotesFix: ratio(members.map(({ quotesFix }) => [quotesFix ? 100 : 0, 1])),
  }));
  const losses = results.flatMap((result) => {
    const to = ARMS.filter((arm) => allWithin(result.arms[arm].ranks, 5));
    return to.length > 0 && !to.includes("surefoot") ? { ...result, to } : [];
  });
  return { tasks: results.length, groups, losses, notRun, results };
}

async function scoreTask(visit: Visit, measure: (text: string) => number): Promise<TaskResult> {
  const { task, view } = visit;
  const brief = await createBrief(view, task.statement, { top: 10 });
  const opening = async (files: IndexedFile[]): Promise<TaskResult["arms"][Arm]> => ({
    ranks: ranksOf(
      task.gold,
      files.map(({ path }) => path),
    ),
    tokens: await tokensOf(view, files.slice(0, FILES_OPENED), measure),
  });
  const [grep, bm25] = await Promise.all([grepAndOpen(visit).then(opening), plainBm25(visit).then(opening)]);
  const surefoot = {
    ranks: ranksOf(
      task.gold,
      brief.files.map(({ path }) => path),
    ),
    tokens: measure(brief.text),
  };
  const quotesFix = task.gold.some(({ path, lines }) =>
    brief.files
      .find((file) => file.path === path)
      ?.regions.some(({ start, end }) => lines.some(([from, to]) => from <= end && to >= start)),
  );
  const gold = task.gold.map(({ path }) => path);
  return {
    id: task.id,
    language: task.language,
    gold,
    confidence: brief.confidence,
    quotesFix,
    arms: { surefoot, bm25, grep },
  };
}

async function tokensOf(
  view: IndexView,
  files: readonly IndexedFile[],
  measure: (text: string) => number,
): Promise<number> {
  return (await view.texts(files)).reduce((sum, text) => sum + measure(text ?? ""), 0);
}

function perArm<T>(make: (arm: Arm) => T): Record<Arm, T> {
  return { surefoot: make("surefoot"), bm25: make("bm25"), grep: make("grep") };
}
