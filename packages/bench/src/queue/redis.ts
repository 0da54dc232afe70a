// The connection, and the keys that both ends agree on.
import { once } from "node:events";
import { SurefootError } from "@surefoot/common";
import type { Redis } from "ioredis";
import type { Job, Source } from "./queue.js";

export const PREFIX = "surefoot";
export const buildOf = (code: string): string => code.slice(0, 12);
/** Each build has a queue of its own, so a worker never takes a job that it would do differently. */
export const queueOf = (code: string): string => `bench-${buildOf(code)}`;
export const KEPT_SECONDS = 7 * 24 * 60 * 60;
const CONNECT_MS = 5000;
const RETRY_MS = 250;

export const KEYS = {
  /** A hash of the replies that the sender has not stored yet, and a set of those that it has. */
  replies: (batch: string) => `surefoot:replies:${batch}`,
  stored: (batch: string) => `surefoot:stored:${batch}`,
  /** Kept up by the sender. Without it no job is started, so a sender that is killed stops the spending. */
  wanted: (batch: string) => `surefoot:wanted:${batch}`,
  /** Held by the worker that is performing a job. */
  claim: (batch: string, id: string) => `surefoot:claim:${batch}:${id}`,
  /** A list of the pieces of a git pack. */
  pack: (name: string) => `surefoot:pack:${name}`,
  /** Kept up by a worker that is waiting for a pack, and by the sender if it cannot send that. */
  asked: (batch: string, name: string) => `surefoot:asked:${batch}:${name}`,
  refused: (batch: string, name: string) => `surefoot:refused:${batch}:${name}`,
};

/** A job, as it travels. */
export interface Parcel extends Pick<Job, "id" | "kind" | "data"> {
  readonly batch: string;
  /** `pack` is the name to ask for the repository by. */
  readonly source: (Omit<Source, "folder"> & { readonly pack: string; readonly shallow: string }) | null;
}

export interface LinkOptions {
  readonly url: string;
  /** The hash of this Surefoot. */
  readonly code: string;
  readonly signal?: AbortSignal;
  onNote?(text: string): void;
}

export interface Link {
  readonly bullmq: typeof import("bullmq");
  readonly redis: Redis;
  /** With no password. */
  readonly address: string;
}

/** Once it has connected it keeps trying, and commands wait. Throws `QUEUE_MISSING`, `BAD_USAGE` or `QUEUE_UNAVAILABLE`. */
export async function connect({ url, onNote }: LinkOptions): Promise<Link> {
  const parsed = URL.parse(url);
  if (!parsed?.hostname || !/^rediss?:$/.test(parsed.protocol))
    throw new SurefootError("BAD_USAGE", "The queue must be a redis:// or rediss:// URL.", {
      hint: "For example: --queue redis://127.0.0.1:6379.",
    });
  const [bullmq, ioredis] = await Promise.all([import("bullmq"), import("ioredis")]).catch((cause) => {
    throw new SurefootError(
      "QUEUE_MISSING",
      "A Redis queue needs the packages bullmq and ioredis, which are not installed.",
      {
        hint: "Install them beside Surefoot: `npm install -g bullmq@6 ioredis@6`.",
        cause,
      },
    );
  });
  const address = `${parsed.protocol}//${parsed.host}`;
  let state: "new" | "up" | "down" = "new";
  const redis = new ioredis.Redis(parsed.href, {
    maxRetriesPerRequest: null,
    retryStrategy: () => (state === "new" ? null : RETRY_MS),
  });
  // Each failed try to reconnect is an error. `close` has reported the outage.
  redis.on("error", () => {});
  try {
    await once(redis, "ready", { signal: AbortSignal.timeout(CONNECT_MS) });
    // BullMQ would try for ever without these rights.
    await Promise.all([redis.info("server"), redis.eval("return 0", 1, `${PREFIX}:`)]);
  } catch (cause) {
    redis.disconnect();
    const { name, message, code } = cause as NodeJS.ErrnoException;
    throw new SurefootError(
      "QUEUE_UNAVAILABLE",
      `Cannot use Redis at ${address}: ${name === "AbortError" ? "it does not answer" : message || code}.`,
      {
        hint: "Check that it is running, the URL's host, port and password, and the user's rights. No finished run is lost.",
        cause,
      },
    );
  }
  state = "up";
  redis.on("reconnecting", () => {
    if (state === "up") onNote?.(`Redis at ${address} has gone away. Waiting for it.`);
    state = "down";
  });
  redis.on("ready", () => {
    if (state === "down") onNote?.("Redis is back.");
    state = "up";
  });
  return { bullmq, redis, address };
}

/** The results of a pipeline's or a transaction's commands. It throws the first failure. */
export async function execute(commands: ReturnType<Redis["multi"]>): Promise<unknown[]> {
  return ((await commands.exec()) ?? []).map(([error, result]) => {
    if (error) throw error;
    return result;
  });
}
