// One session of a worker, watched and metered.

import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { redactSecrets, SurefootError } from "@surefoot/common";
import { findProgram } from "@surefoot/contract/internal";
import { notesOf } from "@surefoot/hooks/brief";
import { type Host, startWatching, type Watch } from "@surefoot/hooks/run";
import type { IndexView } from "@surefoot/indexer";
import { type DriverEvent, type Job, type Session, type Spawn, startSession } from "@surefoot/provider-bridge/drivers";
import { channelOf } from "@surefoot/provider-bridge/internal/drivers";
import { fenceArgv, stopMarked } from "@surefoot/sandbox/internal";
import type { Books, Task } from "@surefoot/tasks";
import { pricer, recordOwnCall } from "@surefoot/usage";
import type { Config, Limits } from "@surefoot/workspace";
import type { Budget, Reached } from "./budget.js";
import { watchOver } from "./foreman.js";
import { Meter } from "./meter.js";
import type { Shift } from "./outcome.js";
import { writeRunLog } from "./run-log.js";
import { environmentAt, fenceAround, type Site, vacate } from "./site.js";
import { vendorBehind, type Worker } from "./workers.js";

const LOOK_MS = 200;

export type Progress =
  | { readonly task: string | null; readonly note: string }
  | { readonly task: string | null; readonly doing: string }
  | { readonly task: string | null; readonly event: DriverEvent };

export interface Conditions {
  readonly host: Host;
  /** No sandbox for the checks, and no fence for the worker. The record says so. */
  readonly unconfined?: boolean;
  /** A folder for a recording of each session. */
  readonly record?: string;
  /** For an experiment. Without `proof` the worker is given the task alone, and is not told of its verdict. */
  readonly without?: readonly ("brief" | "guard" | "proof")[];
  /** Further paths that the fence hides. */
  readonly fencedOff?: readonly string[];
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** All that surrounds a worker. */
export interface Post extends Conditions {
  readonly books: Books;
  readonly config: Config;
  readonly site: Site;
  readonly task: Task | null;
  readonly budget: Budget;
  /** The folders of hidden checks. */
  readonly hidden: readonly string[];
  /** The index of the site's files. */
  index<T>(use: (view: IndexView) => Promise<T>): Promise<T>;
}

export interface Assignment extends Pick<Job, "prompt" | "access"> {
  /** What it is told again after a compaction. */
  readonly recap?: string;
  /** For a worker with a tool for this: what the visible checks say of the site. */
  verify?(signal: AbortSignal): Promise<string>;
}

export const hasFence = ({ unconfined }: Conditions): boolean => process.platform === "linux" && !unconfined;

/** Throws `BUDGET_UNENFORCEABLE` rather than let a limit be passed unseen. */
export async function checkMeterable(
  { driver, endpoint, model = "" }: Worker,
  { prices }: Config,
  limits: readonly Limits[],
): Promise<void> {
  const has = (name: keyof Limits): boolean => limits.some((some) => some[name] !== undefined);
  const none = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  if (endpoint && has("dollars") && (await pricer(prices))(model, none) === null)
    throw new SurefootError("BUDGET_UNENFORCEABLE", `${model} has no price, so a limit on dollars could not be kept.`, {
      hint: "Give it one under `prices` in the config.",
    });
  const limit = (["tokens", "dollars"] as const).find(has);
  if (driver.can.usage || !limit) return;
  throw new SurefootError(
    "BUDGET_UNENFORCEABLE",
    `${driver.title} reports no usage, so a limit on ${limit} could not be kept.`,
    {
      hint: "Use a built-in agent, or limit only minutes and turns.",
    },
  );
}

export async function employ(
  post: Post,
  worker: Worker,
  assignment: Assignment,
): Promise<Shift & { reached?: Reached }> {
  const { books, host, config, site, task, budget, hidden } = post;
  const { driver } = worker;
  const hasHooks = driver.can.hooks && !post.without?.includes("guard");
  const { dataFolder } = books.workspace;
  const meter = new Meter(budget, worker, config.prices);
  const [id, env] = [randomUUID(), environmentAt(site, books, host)];
  const recording = post.record ? join(post.record, `${task?.id ?? "plan"}-${Date.now()}-${driver.id}.ndjson`) : null;
  const dollars = (await budget.left()).flatMap(({ limit, left }) => (limit === "dollars" ? left : []));
  const place = {
    ...{ root: site.root, dataFolder, workspace: { ...books.workspace, root: site.root }, config },
    task: task && { id: task.id, scope: task.scope },
    notes: await notesOf(books.workspace),
    run: { hidden, recap: assignment.recap ?? "" },
  };
  try {
    const watch = startWatching(host, place, site.scratch);
    const job: Job = {
      ...{ id, prompt: assignment.prompt, access: assignment.access, cwd: site.root, scratch: site.scratch },
      ...{ model: worker.model, argv: worker.argv, hook: hasHooks ? watch.program : undefined },
      maxDollars: dollars.length > 0 ? Math.min(...dollars) : undefined,
    };
    const start = await spawnerFor(post, worker, assignment, watch, meter);
    writeRunLog(books.workspace, task?.id, { kind: "prompt", text: job.prompt });
    const session = await startSession(driver, job, { env, spawn: start, record: recording ?? undefined });
    const seen = await oversee(post, { session, meter, watch, worker, id }, assignment.access === "write");
    const model = seen.model ?? worker.model ?? null;
    const hasWorked = seen.madeCalls || seen.ending === "finished";
    const confinement = worker.endpoint && !post.unconfined ? "sandbox" : hasFence(post) ? "fence" : "none";
    return {
      ...{ agent: worker.name, model, vendor: vendorBehind(worker, model), conversation: seen.conversation },
      ...{
        ending: seen.ending,
        message: redactSecrets(seen.message),
        said: redactSecrets(seen.said),
        reached: seen.reached,
      },
      ...{ hooks: hasHooks && hasWorked ? watch.hooks(seen.madeCalls) : null, confinement, recording },
    };
  } finally {
    vacate(site, host);
  }
}

async function spawnerFor(
  post: Post,
  worker: Worker,
  assignment: Assignment,
  watch: Watch,
  meter: Meter,
): Promise<Spawn> {
  if (worker.endpoint) return (await import("./native/worker.js")).nativeWorker(post, worker, assignment, watch, meter);
  const { site, books, host, fencedOff = [] } = post;
  const hidden = [...post.hidden, ...fencedOff];
  return (argv, options) => {
    // Bubblewrap would report a missing program as a failure of its own.
    const isFound = argv[0]?.includes("/") ? existsSync(argv[0]) : findProgram(argv[0] ?? "", options.env);
    const fence =
      isFound && hasFence(post) ? fenceArgv(fenceAround(site, books, host, hidden, assignment.access === "write")) : [];
    const [program = "", ...args] = [...fence, ...argv];
    // Detached, so that Ctrl-C reaches only Surefoot, which stops the worker in good order.
    return channelOf(spawn(program, args, { ...options, detached: true }), () => stopMarked(site.mark));
  };
}

type Seen = Pick<Shift, "ending" | "message" | "said" | "model" | "conversation"> & {
  madeCalls: boolean;
  reached?: Reached;
};

/** Reads a session to its end, and brings that about when it is cancelled, over its budget, stuck or silent for too long. */
async function oversee(
  post: Post,
  { session, meter, watch, worker, id }: { session: Session; meter: Meter; watch: Watch; worker: Worker; id: string },
  hasForeman: boolean,
): Promise<Seen> {
  const { silentSeconds } = post.config.run;
  const over = new AbortController();
  let seen: Seen = { ending: "crashed", message: "", said: "", model: null, conversation: null, madeCalls: false };
  let stopped: Partial<Seen> | undefined;
  const look = async (): Promise<void> => {
    const reached = await meter.reached();
    if (stopped) return;
    if (post.signal?.aborted) stopped = { ending: "cancelled" };
    else if (reached) stopped = { ending: "over-budget", message: reached.message, reached };
    else if (session.silentMs() > silentSeconds * 1000)
      stopped = { ending: "hung", message: `It printed nothing for ${silentSeconds} seconds.` };
    if (stopped) session.cancel();
  };
  const { can } = worker.driver;
  const showForeman = watchOver(post, {
    canSteer: can.steer || can.hooks,
    steer: (text) => !over.signal.aborted && (session.steer(text) || (can.hooks && watch.tell(text))),
    stop(message, needsPerson) {
      stopped ??= { ending: needsPerson ? "escalated" : "stuck", message };
      session.cancel();
    },
  });
  const looking = (async () => {
    while (await sleep(LOOK_MS, true, { signal: over.signal }).catch(() => false)) await look();
  })();
  looking.catch(() => session.cancel());
  try {
    for await (const event of session.events) {
      const logged = writeRunLog(post.books.workspace, post.task?.id, event);
      post.onProgress?.({ task: post.task?.id ?? null, event: logged });
      if (hasForeman && !stopped) showForeman(event);
      if (event.kind === "usage" && worker.endpoint && !event.estimated)
        recordOwnCall(post.host.data, "native", {
          conversation: id,
          cwd: post.site.root,
          model: event.model,
          tokens: event.tokens,
        });
      await meter.count(event);
      if (event.kind === "usage") await look();
      if (event.kind === "started") seen = { ...seen, model: event.model, conversation: event.conversation };
      if (event.kind === "usage") seen = { ...seen, model: seen.model ?? event.model };
      if (event.kind === "tool") seen = { ...seen, madeCalls: true };
      if (event.kind === "text") seen = { ...seen, said: event.text };
      if (event.kind === "ended") seen = { ...seen, ending: event.ending, message: event.message };
    }
  } catch (error) {
    session.cancel();
    throw error;
  } finally {
    over.abort();
  }
  await looking;
  await meter.write();
  return seen.ending === "finished" ? seen : { ...seen, ...stopped };
}
