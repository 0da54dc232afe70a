// The sender's own records are the truth, and Redis only carries. Whatever it loses is sent again.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { SurefootError } from "@surefoot/common";
import { digest } from "@surefoot/contract/internal";
import { withScratch } from "@surefoot/sandbox";
import type { Queue as Bull } from "bullmq";
import { Packs } from "./packs.js";
import type { Job, Queue, Reply } from "./queue.js";
import {
  buildOf,
  connect,
  execute,
  KEPT_SECONDS,
  KEYS,
  type Link,
  type LinkOptions,
  type Parcel,
  PREFIX,
  queueOf,
} from "./redis.js";

/** How many jobs are in Redis at once. */
const WINDOW = 500;
const POLL_MS = 50;
const SUPPLY_MS = 250;
const LOOK_MS = 1000;
const WANTED_MS = 5000;
const IDLE_MS = 10_000;
const PATIENCE_MS = 5 * 60_000;

/** Calls `use` with a queue whose jobs go to whichever workers there are. Throws as `connect` does. */
export async function withRedisQueue<T>(options: LinkOptions, use: (queue: Queue) => Promise<T>): Promise<T> {
  const link = await connect(options);
  const bull = new link.bullmq.Queue<Parcel>(queueOf(options.code), { prefix: PREFIX, connection: link.redis });
  // The connection reports its own trouble.
  bull.on("error", () => {});
  const run: Queue["run"] = (batch, jobs, take) =>
    withScratch((scratch) => new Batch(link, bull, options, batch, jobs).see(scratch, take as Take));
  try {
    return await use({ run, address: link.address });
  } finally {
    link.redis.disconnect();
  }
}

type Take = (job: Job, reply: Reply) => Promise<void>;

class Batch {
  /** Those with no reply yet, in order. */
  readonly #due: Map<string, Job>;
  readonly #sent = new Set<string>();
  readonly #ids: Set<string>;
  readonly #packs: Packs;
  readonly #over = new AbortController();

  constructor(
    private readonly link: Link,
    private readonly bull: Bull<Parcel>,
    private readonly options: LinkOptions,
    private readonly name: string,
    jobs: readonly Job[],
  ) {
    this.#due = new Map(jobs.map((job) => [job.id, job]));
    this.#ids = new Set(this.#due.keys());
    this.#packs = new Packs(link.redis, name);
  }

  async see(scratch: string, take: Take): Promise<void> {
    for (const source of new Set([...this.#due.values()].flatMap(({ source }) => source ?? [])))
      await this.#packs.add(source);
    try {
      await Promise.race([this.#work(take), this.#supply(scratch), this.#watch()]);
    } finally {
      this.#over.abort();
      // Work that has begun goes on, and its reply waits in Redis.
      const withdrawn = [...this.#sent].map((id) => this.bull.remove(this.#jobId(id)));
      const packs = this.#due.size === 0 && this.#packs.withdraw();
      await Promise.race([Promise.allSettled([...withdrawn, packs]), sleep(2000, undefined, { ref: false })]);
    }
  }

  async #supply(scratch: string): Promise<void> {
    for (; !this.#over.signal.aborted; await sleep(SUPPLY_MS)) await this.#packs.supply(scratch);
  }

  async #work(take: Take): Promise<void> {
    const unsent = [...this.#due.keys()].reverse();
    let [lookAt, idleAt] = [0, Date.now() + IDLE_MS];
    while (this.#due.size > 0 && !this.#over.signal.aborted) {
      const replies = await this.#collect(take);
      const ids: string[] = [];
      if (Date.now() >= lookAt) {
        await this.link.redis.set(KEYS.wanted(this.name), "", "PX", WANTED_MS);
        ids.push(...(await this.#lost()));
        lookAt = Date.now() + LOOK_MS;
      }
      while (this.#sent.size < WINDOW && unsent.length > 0) {
        const id = unsent.pop() ?? "";
        if (this.#due.has(id) && this.#sent.add(id)) ids.push(id);
      }
      if (ids.length > 0 && !this.#over.signal.aborted) await this.bull.addBulk(ids.flatMap((id) => this.#wrap(id)));
      if (Date.now() >= idleAt) {
        idleAt = Infinity;
        if ((await this.bull.getActiveCount()) + replies === 0 && this.#due.size === this.#ids.size)
          this.options.onNote?.(
            `No worker has taken a job yet. Start \`surefoot bench worker\`, from the build ${buildOf(this.options.code)}.`,
          );
      }
      if (replies === 0) await sleep(POLL_MS);
    }
  }

  /** Commands wait for Redis for ever, so this ends the wait. */
  async #watch(): Promise<void> {
    const { signal = this.#over.signal } = this.options;
    const aborted = signal.aborted
      ? undefined
      : once(signal, "abort", { signal: this.#over.signal }).catch(() => undefined);
    let upAt = Date.now();
    const timer = setInterval(() => {
      if (this.link.redis.status === "ready") upAt = Date.now();
      if (Date.now() - upAt > PATIENCE_MS) this.#over.abort();
    }, LOOK_MS);
    await aborted;
    clearInterval(timer);
    this.options.signal?.throwIfAborted();
    throw new SurefootError("QUEUE_UNAVAILABLE", `Redis at ${this.link.address} has been away for five minutes.`, {
      hint: "Run the same command when it is back. No finished run is lost.",
    });
  }

  async #collect(take: Take): Promise<number> {
    const [{ redis }, replies, stored] = [this.link, KEYS.replies(this.name), KEYS.stored(this.name)];
    const own = Object.entries(await redis.hgetall(replies)).filter(([id]) => this.#ids.has(id));
    for (const [id, reply] of own) {
      const job = this.#due.get(id);
      this.#sent.delete(id);
      if (job) await take(job, JSON.parse(reply));
      this.#due.delete(id);
    }
    const ids = own.map(([id]) => id);
    if (ids.length > 0)
      await execute(
        redis
          .multi()
          .sadd(stored, ids)
          .expire(stored, KEPT_SECONDS)
          .hdel(replies, ...ids),
      );
    return ids.length;
  }

  /** Those that are not queued, not being performed and not answered. */
  async #lost(): Promise<string[]> {
    const [ids, look] = [[...this.#sent], this.link.redis.multi()];
    for (const id of ids)
      look.exists(this.bull.toKey(this.#jobId(id)), KEYS.claim(this.name, id)).hexists(KEYS.replies(this.name), id);
    const found = await execute(look);
    return ids.filter((_, at) => !found[2 * at] && !found[2 * at + 1]);
  }

  #jobId(id: string): string {
    return `job-${digest([this.name, id]).slice(0, 32)}`;
  }

  #wrap(id: string) {
    const job = this.#due.get(id);
    if (!job) return [];
    const data: Parcel = { ...job, source: this.#packs.describe(job.source), batch: this.name };
    return { name: job.kind, data, opts: { jobId: this.#jobId(id), removeOnComplete: true, removeOnFail: true } };
  }
}
