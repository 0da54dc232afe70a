import { availableParallelism, totalmem } from "node:os";
import type { Piscina } from "piscina";
import { assetPath } from "../assets.js";

/** Up to this much is done sooner here than by starting threads. */
const INLINE_BYTES = 256 << 10;
const INLINE_FILES = 8;
const MIN_BATCH_BYTES = 64 << 10;
const MAX_BATCH_BYTES = 2 << 20;
const MEMORY_PER_WORKER = 512 << 20;

/** One for each core, as far as memory allows. Past eight, the thread that feeds them is the limit. */
function defaultWorkers(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), 8, Math.floor(memory / MEMORY_PER_WORKER)));
}

/** One of the functions of `index-worker.ts`, and the name that it has there. */
export interface Task<Job, Facts> {
  readonly name: "words" | "uses";
  run(jobs: readonly Job[]): Promise<Facts>;
}

/** Turns blobs into facts in batches, on a pool that starts only if there is enough to do. */
export class Extraction<Job extends { readonly bytes: Uint8Array }, Facts> {
  #pool: Piscina<readonly Job[], Facts> | undefined;
  #waiting: Job[] = [];
  #waitingBytes = 0;
  readonly #running = new Set<Promise<void>>();

  constructor(
    private readonly task: Task<Job, Facts>,
    private readonly workers: number = defaultWorkers(),
    private readonly store: (jobs: readonly Job[], facts: Facts) => Promise<void>,
  ) {}

  get workersStarted(): number {
    return this.#pool ? this.workers : 0;
  }

  /** Resolves when there is room for more. `bytesToCome` is the most that may still be added. */
  async add(job: Job, bytesToCome: number): Promise<void> {
    this.#waiting.push(job);
    this.#waitingBytes += job.bytes.length;
    if (!this.#pool && (this.#waitingBytes <= INLINE_BYTES || this.#waiting.length <= INLINE_FILES)) return;
    // Batches shrink towards the end, so that the workers finish together.
    const size = Math.min(MAX_BATCH_BYTES, Math.max(MIN_BATCH_BYTES, bytesToCome / (this.workers * 3)));
    if (!this.#pool || this.#waitingBytes >= size) await this.#send();
  }

  /** Resolves when every blob is stored. */
  async finish(): Promise<void> {
    if (this.#waiting.length > 0) {
      if (this.#pool) await this.#send();
      else await this.store(this.#waiting, await this.task.run(this.#waiting));
    }
    await Promise.all(this.#running);
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
    await Promise.allSettled(this.#running);
  }

  async #send(): Promise<void> {
    this.#pool ??= await startPool(this.workers);
    const jobs = this.#waiting;
    this.#waiting = [];
    this.#waitingBytes = 0;
    const task: Promise<void> = this.#pool
      .run(jobs, { name: this.task.name })
      .then((facts) => this.store(jobs, facts))
      .then(() => void this.#running.delete(task));
    // A failed task stays in the set, and is reported by whichever wait comes next.
    task.catch(() => {});
    this.#running.add(task);
    while (this.#running.size > this.workers) await Promise.race(this.#running);
  }
}

async function startPool(workers: number): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  // The caller's own flags, such as `--input-type` or a loader, are not meant for these threads.
  return new Piscina({
    filename: assetPath("index-worker.js"),
    minThreads: workers,
    maxThreads: workers,
    execArgv: [],
  });
}
