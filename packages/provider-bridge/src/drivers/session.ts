import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname } from "node:path";
import { PassThrough, type Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { type Frame, frameOf, recorder } from "../recording/frames.js";
import { borrow, giveBack } from "./borrow.js";
import { type Spawn, spawnPlainly } from "./channel.js";
import type { Driver, DriverEvent, Job, Tokens } from "./driver.js";
import { Exchange } from "./exchange.js";
import { follower } from "./follow.js";
import { NO_TOKENS, plus } from "./tokens.js";

/** How long an agent is given to obey an interrupt, and to exit once it has finished. */
const INTERRUPT_MS = 2000;
const EXIT_MS = 10_000;
const FOLLOW_MS = 100;
const MAX_LINE = 64 * 2 ** 20;

export interface SessionOptions {
  /** Default: this process's. */
  readonly env?: NodeJS.ProcessEnv;
  /** Default: a child in a process group of its own. */
  readonly spawn?: Spawn;
  /** A new file for both directions of the exchange. It is not redacted. */
  readonly record?: string;
}

export interface Session {
  /** For one reader. It never throws: trouble is an `ended` event, which comes once the agent has gone. */
  readonly events: AsyncIterable<DriverEvent>;
  /** Gives the agent a message in the middle of its work. `false` if it cannot take one. */
  steer(text: string): boolean;
  cancel(): void;
  /** So far. `null` until the agent has reported any. */
  usage(): Tokens | null;
  /** How long it is since the agent printed anything. */
  silentMs(): number;
}

export async function startSession(driver: Driver, job: Job, options: SessionOptions = {}): Promise<Session> {
  const { env = process.env, spawn = spawnPlainly } = options;
  const home = env.HOME ?? homedir();
  const launch = driver.launch(job, { root: job.cwd, home, env });
  for (const [path, text] of Object.entries(launch.files ?? {})) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: 0o600 });
  }
  if (launch.borrows) borrow(job, launch.borrows);
  const record = options.record ? recorder(options.record, driver, job, home) : undefined;
  const channel = spawn(launch.argv, { cwd: job.cwd, env: { ...env, PWD: job.cwd, ...launch.env } });
  const events = new PassThrough({ objectMode: true });
  const killIn = (ms: number): void => void setTimeout(channel.kill, ms).unref();
  let [usage, heardAt]: [Tokens | null, number] = [null, performance.now()];

  // An agent that stops reading has failed, and its exit says how.
  channel.stdin.on("error", () => {});
  const opening = Exchange.open(driver, job, {
    send(frame) {
      record?.(frame);
      if (frame.end) channel.stdin.end();
      else channel.stdin.write(frame.text ?? `${JSON.stringify(frame.json)}\n`);
    },
    emit(event) {
      if (event.kind === "usage") usage = plus(usage ?? NO_TOKENS, event.tokens);
      if (events.writable) events[event.kind === "ended" ? "end" : "write"](event);
    },
    onFinish: () => killIn(EXIT_MS),
  });
  let turn: Promise<unknown> = opening;
  const take = (frame: Frame): Promise<unknown> => {
    turn = turn.then(async () => {
      record?.(frame);
      await (await opening).take(frame);
    });
    return turn;
  };
  const read = async (stream: Readable, toFrame: (line: string) => Frame): Promise<void> => {
    let rest = "";
    for await (const chunk of stream.setEncoding("utf8")) {
      heardAt = performance.now();
      // Only a line feed ends a line: Node's readline would also split at U+2028, which JSON may hold.
      const [first = "", ...others] = (chunk as string).split(/(?<=\n)/);
      const lines = [rest.length > MAX_LINE ? first : rest + first, ...others];
      rest = (chunk as string).endsWith("\n") ? "" : (lines.pop() ?? "");
      for (const line of lines) await take(toFrame(line));
    }
    if (rest) await take(toFrame(rest));
  };
  const reading = Promise.all([
    read(channel.stdout, frameOf),
    read(channel.stderr, (text) => ({ from: "stderr", text })),
  ]);
  const fail = (error: Error): void => {
    channel.kill();
    if (events.writable) events.end({ kind: "ended", ending: "crashed", message: error.message });
  };
  reading.catch(fail);
  const follow = launch.follows ? follower(launch.follows) : () => [];
  const catchUp = async (): Promise<unknown> => Promise.all(follow().map((json) => take({ from: "agent", json })));
  const following = setInterval(() => catchUp().catch(fail), FOLLOW_MS).unref();
  channel.exited
    .then(async (exit) => {
      clearInterval(following);
      giveBack(job.scratch);
      // A process that got away may still hold the pipes.
      await Promise.race([reading, sleep(EXIT_MS, undefined, { ref: false })]);
      await catchUp();
      await take({ from: "process", ...exit });
    })
    .catch(fail);

  const exchange = await opening;
  const tell = (frame: Frame): void => void (events.writable && take(frame).catch(fail));
  return {
    events,
    steer(steer) {
      if (driver.can.steer) tell({ from: "caller", steer });
      return driver.can.steer && events.writable;
    },
    cancel() {
      tell({ from: "caller" });
      killIn(exchange.canInterrupt ? INTERRUPT_MS : 0);
    },
    usage: () => usage,
    silentMs: () => performance.now() - heardAt,
  };
}
