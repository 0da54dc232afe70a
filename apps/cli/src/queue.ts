// What the commands that send and take jobs share.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { embeddedQueue, type Perform, performer, type Queue, withRedisQueue } from "@surefoot/bench/internal";
import { digest } from "@surefoot/contract/internal";
import type { Context } from "./context.js";
import { hostOf } from "./host.js";

// Taken out, so that neither an agent nor a repository's install script inherits it.
const password = process.env.SUREFOOT_QUEUE_PASSWORD;
delete process.env.SUREFOOT_QUEUE_PASSWORD;

export interface QueueFlags {
  readonly queue?: string;
  readonly jobs?: number;
}

/** The hash of the code that is running. */
export function ownCode(): string {
  const folder = dirname(hostOf().self[1] ?? "");
  const names = ["", "instruments"].flatMap((sub) => readdirSync(join(folder, sub)).map((name) => join(sub, name)));
  return digest(
    names.sort().flatMap((name) => (/\.([cm]?js|py)$/.test(name) ? digest(readFileSync(join(folder, name))) : [])),
  );
}

export function performerIn(context: Context): Perform {
  const host = hostOf(context.data);
  return performer({
    data: host.data,
    async tryArm(workspace, data, trial) {
      return (await import("@surefoot/runner/arm")).tryArm(workspace, { ...host, data }, trial);
    },
  });
}

/** The password is kept out of the command line, where other users and agents could read it. */
export function linkTo(context: Context, given: string, signal: AbortSignal) {
  const url = URL.parse(given.trim());
  if (url && password) url.password = encodeURIComponent(password);
  return { url: url?.href ?? given, code: ownCode(), signal, onNote: (text: string) => context.progress.note(text) };
}

export function usingQueue<T>(
  context: Context,
  { queue, jobs }: QueueFlags,
  signal: AbortSignal,
  use: (queue: Queue) => Promise<T>,
): Promise<T> {
  return queue === undefined
    ? use(embeddedQueue(performerIn(context), { jobs, signal }))
    : withRedisQueue(linkTo(context, queue, signal), use);
}
