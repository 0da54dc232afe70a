// One run of an experiment. Every arm has the same driver, fence and meter, and differs only in what it is given.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { SurefootError } from "@surefoot/common";
import type { Verdict } from "@surefoot/contract";
import { findProgram } from "@surefoot/contract/internal";
import { wireStatus } from "@surefoot/hooks";
import type { Host } from "@surefoot/hooks/run";
import { type Books, withBooks } from "@surefoot/tasks";
import { type Config, type Limits, loadConfig, parseConfig, type Workspace } from "@surefoot/workspace";
import { createTask } from "./create.js";
import { checkMeterable } from "./employ.js";
import type { RunReport } from "./history.js";
import { runTask } from "./run.js";
import { diffOf } from "./upkeep.js";
import { type WorkerChoice, workerOf } from "./workers.js";

type Treatment = "brief" | "guard" | "foreman" | "proof";

interface Trial {
  readonly statement: string;
  readonly treatments: readonly Treatment[];
  readonly worker: WorkerChoice;
  readonly limits: Limits & { readonly attempts: number };
  /** Paths that the worker must not see. */
  readonly hidden: readonly string[];
  /** Everything is built, and a program that adds an empty file takes the worker's place, so that the checks run. */
  readonly isDry: boolean;
  readonly signal?: AbortSignal;
}

type Tried =
  | { readonly status: "invalid" | "error"; readonly reason: string }
  | ({ readonly status: "ended"; readonly patch: Uint8Array; readonly verdict: Verdict | null } & Figures);

interface Figures extends Pick<RunReport["spent"], "tokens" | "dollars" | "turns"> {
  readonly saidDone: boolean;
  readonly seconds: number;
  readonly model: string | null;
}

/** Why an arm cannot be had with this worker, wherever it runs. Throws `BAD_USAGE` or `BUDGET_UNENFORCEABLE`. */
export async function whyUnavailable({
  worker,
  treatments,
  limits,
}: Pick<Trial, "worker" | "treatments" | "limits">): Promise<string | null> {
  const config = await parseConfig("", "");
  const hired = await workerOf(worker, config, "/");
  await checkMeterable(hired, config, [limits]);
  const [has, { can, title }] = [(one: Treatment) => treatments.includes(one), hired.driver];
  if (has("guard") && !can.hooks) return `${title} has no hooks, so it cannot be guarded.`;
  const canSteer = can.steer || (can.hooks && has("guard"));
  return has("foreman") && !canSteer
    ? `${title} cannot be steered${can.hooks ? " without the guard's hooks" : ""}, so it can have no foreman.`
    : null;
}

/** `workspace` is a throwaway checkout, and `host.data` its own. */
export async function tryArm(workspace: Workspace, given: Host, trial: Trial): Promise<Tried> {
  const host = { ...given, env: { ...given.env, SUREFOOT_GUARD: "standard" } };
  const wired = (await wireStatus(workspace.root, host)).find(
    ({ id, wirings }) => id === trial.worker.agent && wirings.length > 0,
  );
  const reason = wired
    ? `Surefoot is wired into ${wired.title}'s ${wired.wirings[0]?.scope} settings, so every arm would have some of it.`
    : await whyUnavailable(trial);
  if (reason) return { status: "invalid", reason };
  const program = trial.worker.argv?.[0];
  if (
    program &&
    !(program.includes("/") ? existsSync(resolve(workspace.root, program)) : findProgram(program, host.env))
  )
    return { status: "error", reason: `There is no program ${program}.` };
  return withBooks(workspace, (books) => work(books, host, trial)).catch((error) =>
    error instanceof SurefootError && /^(NO_CHECKS|NOT_GRANTED)$/.test(error.code)
      ? { status: "invalid", reason: error.message }
      : Promise.reject(error),
  );
}

async function work(
  books: Books,
  host: Host,
  { statement, treatments, worker, isDry, signal, ...trial }: Trial,
): Promise<Tried> {
  const has = (one: Treatment): boolean => treatments.includes(one);
  const { attempts, ...limits } = trial.limits;
  const own = (await loadConfig(books.workspace)).config;
  const settings: Config = {
    ...own,
    run: { ...own.run, task: {}, day: {}, review: "none", agents: {} },
    foreman: { ...own.foreman, inRuns: has("foreman") ? "steer" : "off" },
  };
  const [first = "", ...rest] = statement.trim().split("\n");
  const description = (first.length > 200 ? statement : rest.join("\n")).trim() || undefined;
  const { id } = await createTask(books, { title: first.slice(0, 200), description });
  const began = Date.now();
  const report = await runTask(books, id, {
    ...{ host, settings, signal, fencedOff: trial.hidden },
    ...(isDry ? { worker: { argv: ["touch", "dry-run"] } } : { worker, limits }),
    without: (["brief", "guard", "proof"] as const).filter((one) => !has(one)),
    attempts: has("proof") && !isDry ? attempts : 1,
  });
  signal?.throwIfAborted();
  const { state, cause, why, sessions, verdict, spent } = report;
  // An arm without proof gets its verdict only for the record, and is not charged the time.
  const [stopped] = await books.journal.entries({ kind: "run.attempt", subject: id, last: 1 });
  const ended = has("proof") || !stopped ? Date.now() : Date.parse(stopped.at);
  const { patch, tree } = await diffOf(books, host, id);
  // A worker that fails after doing some work may have given up, and another try would be a second chance.
  const isOwnFault = cause === "refused" || cause === "malformed" || (cause === "crashed" && patch.length > 0);
  if (state === "error" && !isOwnFault) return { status: "error", reason: why ?? "The worker failed." };
  if (sessions.some(({ hooks }) => hooks === "skipped" || hooks === "off"))
    return { status: "invalid", reason: "The agent did not run the guard's hooks." };
  if (has("proof") && state === "inconclusive") return { status: "invalid", reason: `No verdict can be had. ${why}` };
  const [judged] = await books.journal.entries<{ tree: string }>({ kind: "run.judged", subject: id, last: 1 });
  return {
    ...{ status: "ended", patch, verdict: judged?.data.tree === tree ? verdict : null },
    ...{ tokens: spent.tokens, dollars: spent.dollars, turns: spent.turns, seconds: (ended - began) / 1000 },
    saidDone: has("proof") ? state === "accepted" : sessions.at(-1)?.ending === "finished",
    model: sessions.at(-1)?.model ?? null,
  };
}
