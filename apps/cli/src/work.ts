// What `task run` and `plan` share.

import { resolve } from "node:path";
import type { Conditions, Progress, RunOptions, RunState } from "@surefoot/runner";
import type { Reply } from "./command.js";
import type { Context } from "./context.js";
import { hostOf } from "./host.js";
import { writableFolder } from "./output.js";
import { describeEvent } from "./render/run.js";
import { wordsOf } from "./words.js";

export interface WorkFlags {
  readonly agent?: string;
  readonly model?: string;
  readonly command?: string;
  readonly endpoint?: string;
  readonly attempts?: number;
  readonly maxMinutes?: number;
  readonly maxTurns?: number;
  readonly maxTokens?: number;
  readonly maxDollars?: number;
  readonly review?: string;
  readonly reviewModel?: string;
  readonly record?: string;
  readonly unconfined?: boolean;
}

const STATUSES: Partial<Record<RunState, Reply["status"]>> = {
  accepted: 0,
  error: 2,
  inconclusive: 2,
  "needs-review": 3,
  unreviewed: 3,
  escalated: 3,
};

export const statusOf = (state: RunState, signal?: AbortSignal): Reply["status"] =>
  signal?.aborted ? 130 : (STATUSES[state] ?? 1);

export function conditionsOf(context: Context, { unconfined, record }: WorkFlags, signal: AbortSignal): Conditions {
  const onProgress = (progress: Progress): void => {
    const from = progress.task ? `${progress.task}: ` : "";
    const text =
      "event" in progress ? describeEvent(progress.event) : "note" in progress ? progress.note : progress.doing;
    const line = `${from}${text}`.replace(/\s+/g, " ");
    if ("note" in progress) context.progress.note(line);
    else if (text) context.progress.doing(line.slice(0, 160));
  };
  return {
    host: hostOf(context.data),
    unconfined,
    signal,
    onProgress,
    record: record && writableFolder(resolve(context.folder, record)),
  };
}

export function optionsOf(
  context: Context,
  flags: WorkFlags,
  signal: AbortSignal,
): RunOptions & Required<Pick<RunOptions, "worker">> {
  const { agent, model, command, endpoint, attempts, review, reviewModel } = flags;
  const argv =
    command === undefined
      ? undefined
      : wordsOf(command, "--command").map((word, at) =>
          at === 0 && word.includes("/") ? resolve(context.folder, word) : word,
        );
  const limits = {
    minutes: flags.maxMinutes,
    turns: flags.maxTurns,
    tokens: flags.maxTokens,
    dollars: flags.maxDollars,
  };
  // A reviewer that has no program or server of its own shares the worker's.
  const shared = review === "native" ? { endpoint, model } : review === "acp" || review === "command" ? { argv } : {};
  return {
    ...conditionsOf(context, flags, signal),
    ...{ worker: { agent, model, argv, endpoint }, attempts },
    reviewer:
      review === undefined ? undefined : { agent: review, ...shared, ...(reviewModel && { model: reviewModel }) },
    limits: Object.fromEntries(Object.entries(limits).filter(([, value]) => value !== undefined)),
  };
}
