// The sentinel's memory is the journal, since each cycle is a process of its own.
import { setTimeout as sleep } from "node:timers/promises";
import { SurefootError } from "@surefoot/common";
import type { Entry } from "@surefoot/journal";
import { type Books, listGates, listTasks, type Task } from "@surefoot/tasks";
import { askGit } from "@surefoot/workspace/internal";
import { isAncestor } from "../commits.js";
import { History } from "../history.js";
import type { RunState } from "../outcome.js";

/** A unit that has failed in this many cycles is parked. */
const MAX_FAILURES = 2;
/** The worker may be at fault in these, and not the unit. */
const MAX_ERRORS = 4;
const STOP_WAIT_MS = 30_000;

/** What a task was made for. */
export interface Assigned {
  readonly isFree: boolean;
  readonly findings: readonly { readonly id: string; readonly rule: string }[];
  readonly paths: readonly string[];
}

export interface Claim extends Assigned {
  readonly task: Task;
  readonly state: RunState;
  readonly branch: string | null;
  /** `due`: the next cycle takes it on. `waiting`: for a person to merge or decide. `over`: merged, given up by a person, or mended some other way. */
  readonly standing: "due" | "waiting" | "parked" | "over";
}

export interface Tally {
  readonly isDry: boolean;
  readonly stoppedBy: string | null;
  readonly problems: readonly string[];
  readonly commit: string;
}

export async function claimsOf(books: Books): Promise<Claim[]> {
  const [tasks, claims] = [await listTasks(books), [] as Claim[]];
  const retired = (await books.journal.entries({ kind: "sentinel.retired" })).map(({ subject }) => subject);
  for (const { subject, data } of await books.journal.entries<Assigned>({ kind: "sentinel.unit" })) {
    const task = tasks.find(({ id }) => id === subject);
    if (!task) continue;
    const history = await History.of(books, task);
    const { state, commit, branch = null } = await history.outcome();
    const keeps = (ending: RegExp, times: number): boolean =>
      ending.test(state) &&
      history.entries.filter((entry) => entry.kind === "run" && ending.test(Object(entry.data).state)).length >= times;
    const isOver =
      retired.includes(task.id) || (commit ? await isMergedOrGone(books, commit, branch) : task.state !== "open");
    const isParked = keeps(/^(failed|escalated)$/, data.isFree ? 1 : MAX_FAILURES) || keeps(/^error$/, MAX_ERRORS);
    const isWaiting = /^(accepted|needs-review|unreviewed|running)$/.test(state) && !(await isDecided(books, history));
    claims.push({
      ...data,
      task,
      state,
      branch,
      standing: isOver ? "over" : isParked ? "parked" : isWaiting ? "waiting" : "due",
    });
  }
  return claims;
}

async function isMergedOrGone({ workspace }: Books, commit: string, branch: string | null): Promise<boolean> {
  return (
    !(await askGit(workspace, "rev-parse", "--quiet", "--verify", `refs/heads/${branch}`)) ||
    isAncestor(workspace, commit, "HEAD")
  );
}

/** Its gate has been approved or rejected, so a run can go on. */
async function isDecided(books: Books, history: History): Promise<boolean> {
  const { state, gate } = await history.outcome();
  return state === "needs-review" && !(await listGates(books)).some((one) => one.id === gate && one.state === "open");
}

/** Oldest first. */
export async function cyclesOf(books: Books) {
  const entries = await books.journal.entries<Partial<Tally>>({ kind: "sentinel.cycle" });
  const live = (await books.journal.unsettled())
    .filter(({ state }) => state === "running")
    .map(({ intent }) => intent.seq);
  const tallies = new Map(entries.map(({ intent, data }) => [intent, data]));
  return entries.flatMap(({ phase, seq, at }) => {
    const tally = tallies.get(seq);
    const state = tally?.commit ? "ended" : live.includes(seq) ? "running" : "interrupted";
    return phase === "intent"
      ? {
          at,
          state,
          commit: tally?.commit ?? null,
          isDry: tally?.isDry ?? false,
          stoppedBy: tally?.stoppedBy ?? null,
          problems: tally?.problems ?? [],
        }
      : [];
  });
}

export async function sentinelStatus(books: Books) {
  const cycles = await cyclesOf(books);
  const dry = cycles.length - 1 - cycles.findLastIndex(({ isDry }) => !isDry);
  const units = (await claimsOf(books)).flatMap(({ task, state, standing, branch, findings }) =>
    standing === "over"
      ? []
      : { task: task.id, title: task.title, state, standing, branch, findings: findings.map(({ id }) => id) },
  );
  return {
    running: cycles.at(-1)?.state === "running",
    done: dry >= 2 && cycles.at(-1)?.commit === (await askGit(books.workspace, "rev-parse", "HEAD")),
    dryCycles: dry,
    cycles: cycles.length,
    last: cycles.at(-1) ?? null,
    units,
  };
}

export function sentinelEvents({ journal }: Books, last: number, after?: number): Promise<Entry<{ text: string }>[]> {
  return journal.entries({ kind: "sentinel.said", last, after });
}

/** Asks the running cycle to stop, and waits until it has. It signals no process. Throws `SENTINEL_NOT_RUNNING`. */
export async function stopSentinel(books: Books): Promise<boolean> {
  const isRunning = async () =>
    (await books.journal.unsettled()).some(
      ({ intent, state }) => intent.kind === "sentinel.cycle" && state === "running",
    );
  if (!(await isRunning()))
    throw new SurefootError("SENTINEL_NOT_RUNNING", "No cycle is running.", {
      hint: "To end scheduled ones: `surefoot sentinel schedule --remove --apply`.",
    });
  await books.journal.append({ kind: "sentinel.stop", data: null });
  for (const end = Date.now() + STOP_WAIT_MS; Date.now() < end; await sleep(100)) if (!(await isRunning())) return true;
  return false;
}
