import { redactSecrets, SurefootError } from "@surefoot/common";
import pLimit from "p-limit";

/** A repository that jobs need, and which of its commits. */
export interface Source {
  /** On the machine that sends the jobs. */
  readonly folder: string;
  /** The names to look for among a worker's own clones. */
  readonly repo: string;
  readonly mirror?: string;
  readonly commits: readonly string[];
}

export interface Job<Data = unknown> {
  /** Within its batch. A job that has a reply is not performed again. */
  readonly id: string;
  readonly kind: "run" | "locate";
  readonly source: Source | null;
  /** Anything that JSON can hold. */
  readonly data: Data;
}

export type Reply<Value = unknown> = { readonly value: Value } | { readonly error: string };

/** `folder` is a repository on this machine that has the source's commits. */
export type Perform = (job: Pick<Job, "kind" | "data">, folder: string, signal?: AbortSignal) => Promise<unknown>;

export interface Queue {
  /** Of its Redis, with no password. */
  readonly address?: string;
  /** Has the jobs started in order, and calls `take` once for each. If that throws, no more are started. */
  run<Value>(
    batch: string,
    jobs: readonly Job[],
    take: (job: Job, reply: Reply<Value>) => Promise<void>,
  ): Promise<void>;
}

/** A failure is a reply too, unless the work was called off. */
export async function replyOf(work: () => Promise<unknown>, signal?: AbortSignal): Promise<Reply> {
  try {
    return { value: await work() };
  } catch (error) {
    signal?.throwIfAborted();
    return { error: redactSecrets(error instanceof SurefootError ? `${error.message} ${error.hint}` : String(error)) };
  }
}

/** Performs the jobs in this process. */
export function embeddedQueue(
  perform: Perform,
  { jobs: most = 1, signal }: { jobs?: number; signal?: AbortSignal } = {},
): Queue {
  return {
    async run(_batch, jobs, take) {
      const failures: unknown[] = [];
      await pLimit(most).map(jobs, async (job) => {
        try {
          signal?.throwIfAborted();
          if (failures.length > 0) return;
          const reply = await replyOf(() => perform(job, job.source?.folder ?? "", signal), signal);
          await take(job, reply as Parameters<typeof take>[1]);
        } catch (error) {
          failures.push(error);
        }
      });
      if (failures.length > 0) throw failures[0];
    },
  };
}
