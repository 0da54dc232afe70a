import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SurefootError } from "@surefoot/common";
import { digest } from "@surefoot/contract/internal";
import { Outbox } from "./outbox.js";
import { folderFor } from "./packs.js";
import { type Perform, replyOf } from "./queue.js";
import { buildOf, connect, execute, KEYS, type LinkOptions, type Parcel, PREFIX, queueOf } from "./redis.js";

/** After Redis comes back, this is the time that busy workers have to say what they are doing. */
const GRACE_MS = 2000;
const BEAT_MS = 500;
const PACK_WAIT_MS = 5 * 60_000;

export interface WorkerOptions extends LinkOptions {
  readonly signal: AbortSignal;
  readonly data: string;
  /** A folder of clones, which are used in place of packs. */
  readonly repos?: string;
  /** How many at once. Default: 1. */
  readonly jobs?: number;
  /** How long a job stays with a worker that has fallen silent. Default: 30. */
  readonly leaseSeconds?: number;
  onJob?(id: string, state: "started" | "done" | "failed"): void;
}

/** Performs jobs until `signal` aborts, and gives how many. Those under way are then left for another worker. */
export async function serveQueue(perform: Perform, options: WorkerOptions): Promise<number> {
  const { signal, code, jobs = 1, leaseSeconds = 30, onJob, onNote } = options;
  const { bullmq, redis, address } = await connect(options);
  const outbox = new Outbox(redis, join(options.data, "bench/replies", digest(address).slice(0, 16)));
  const [self, leaseMs, claims, underWay] = [
    randomUUID(),
    leaseSeconds * 1000,
    new Set<string>(),
    new Set<Promise<unknown>>(),
  ];
  let [readyAt, done] = [Date.now(), 0];
  redis.on("ready", () => {
    readyAt = Date.now();
  });

  const folderOf = async ({ batch, source }: Parcel): Promise<string> => {
    for (const end = Date.now() + PACK_WAIT_MS; Date.now() < end; await sleep(BEAT_MS, undefined, { signal })) {
      const folder = source ? await folderFor(redis, batch, source, options) : "";
      if (folder !== undefined) return folder;
    }
    throw new SurefootError("NO_CLONE", `${source?.repo} has not arrived in five minutes.`, {
      hint: "Check that the sender is running, and that Redis has memory for it.",
    });
  };
  // A job that is passed over comes again, if it should turn out to have no reply.
  const take = async (parcel: Parcel): Promise<void> => {
    const { batch, id } = parcel;
    const claim = KEYS.claim(batch, id);
    while (Date.now() < readyAt + GRACE_MS) await sleep(50);
    if (outbox.has(parcel) || signal.aborted) return;
    const look = redis
      .multi()
      .set(claim, self, "PX", leaseMs, "NX")
      .exists(KEYS.wanted(batch))
      .hexists(KEYS.replies(batch), id)
      .sismember(KEYS.stored(batch), id);
    const [isClaimed, isWanted, ...answered] = await execute(look);
    if (!isClaimed) return;
    claims.add(claim);
    try {
      if (!isWanted || answered.some(Boolean)) return;
      onJob?.(id, "started");
      const work = replyOf(async () => perform(parcel, await folderOf(parcel), signal), signal);
      underWay.add(work);
      const reply = await work.finally(() => underWay.delete(work));
      done++;
      await outbox.send(parcel, "error" in reply ? { error: `On ${hostname()}: ${reply.error}` } : reply);
      onJob?.(id, "error" in reply ? "failed" : "done");
    } finally {
      claims.delete(claim);
      await redis.del(claim);
    }
  };

  const worker = new bullmq.Worker<Parcel>(queueOf(code), ({ data }) => take(data), {
    ...{ prefix: PREFIX, connection: redis, concurrency: jobs, drainDelay: 1, runRetryDelay: BEAT_MS },
    ...{ lockDuration: leaseMs, stalledInterval: leaseMs / 2, maxStalledCount: Number.MAX_SAFE_INTEGER },
  });
  // BullMQ complains of every job that a restart of Redis has lost. The sender and the outbox see to those.
  worker.on("error", () => {});
  const beat = async (): Promise<void> => {
    for (; !signal.aborted; await sleep(BEAT_MS)) {
      const renewals = [...claims].map((claim) => redis.set(claim, self, "PX", leaseMs));
      await Promise.all([...renewals, outbox.tidy()]).catch((error) => signal.aborted || onNote?.(String(error)));
    }
  };
  void beat();
  onNote?.(`Waiting for jobs from ${address}, for the build ${buildOf(code)}.`);
  if (!signal.aborted) await once(signal, "abort");
  await Promise.allSettled(underWay);
  await Promise.race([worker.close(), sleep(GRACE_MS, undefined, { ref: false })]);
  redis.disconnect();
  return done;
}
