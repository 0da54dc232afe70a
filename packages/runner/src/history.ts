// A task's runs, read back from the journal.
import { existsSync } from "node:fs";
import type { Host } from "@surefoot/hooks/run";
import type { Entry } from "@surefoot/journal";
import { type Books, limitsOf, type Task } from "@surefoot/tasks";
import type { Limits } from "@surefoot/workspace";
import { type Spent, spentIn } from "./budget.js";
import type { Judged, Outcome, Review, RunState, RunTerms, Shift } from "./outcome.js";
import { siteOf } from "./site.js";

export interface Events {
  "run.attempt": Shift;
  "run.judged": Judged;
  "run.review": Review;
  "run.retry": { readonly reason: string };
  "run.cancel": null;
  /** `commit` is where the worktree began. */
  "run.prepared": { readonly commit: string; readonly copied: readonly string[] };
  /** A plan's steps, merged: the work that the task begins with. */
  "run.seeded": { readonly commit: string; readonly authors: readonly Shift[] };
  "run.committed": { readonly commit: string; readonly tree: string };
  "run.applied": { readonly commit: string; readonly into: string };
  "run.cleaned": null;
}

export class History {
  private constructor(
    private readonly books: Books,
    private readonly task: Task,
    readonly entries: Entry[],
  ) {}

  static async of(books: Books, task: Task): Promise<History> {
    return new History(books, task, await books.journal.entries({ subject: task.id }));
  }

  async add<Kind extends keyof Events>(kind: Kind, data: Events[Kind]): Promise<void> {
    this.entries.push(await this.books.journal.append({ kind, subject: this.task.id, data }));
  }

  /** Oldest first. */
  all<Kind extends keyof Events>(kind: Kind, after = 0): Entry<Events[Kind]>[] {
    return this.entries.filter((entry): entry is Entry<Events[Kind]> => entry.kind === kind && entry.seq > after);
  }

  last<Kind extends keyof Events>(kind: Kind): Entry<Events[Kind]> | undefined {
    return this.all(kind).at(-1);
  }

  /** Since the last retry. A session is one if it ended by the worker's own choice, or by its own fault. */
  attempts(): Entry<Shift>[] {
    return this.all("run.attempt", this.last("run.retry")?.seq).filter(({ data }) =>
      /^(finished|stuck)$/.test(data.ending),
    );
  }

  /** Whether its worktree was made whole, and has not been cleaned away since. */
  isPrepared(): boolean {
    return (this.last("run.prepared")?.seq ?? 0) > (this.last("run.cleaned")?.seq ?? 0);
  }

  lastRun(): Entry<RunTerms> | undefined {
    return this.entries.findLast((entry): entry is Entry<RunTerms> => entry.kind === "run" && entry.phase === "intent");
  }

  async outcome(): Promise<Outcome> {
    const { seq } = this.lastRun() ?? {};
    if (seq === undefined) return { state: "created" };
    const isRunning = (await this.books.journal.unsettled()).some(
      ({ intent, state }) => intent.seq === seq && state === "running",
    );
    const later = await this.books.journal.entries({ kind: "run", subject: this.task.id, after: seq });
    return outcomeOf(
      later.find(({ intent }) => intent === seq),
      isRunning,
    );
  }
}

/** `settled` is the entry that says how a run went, if one has been written. */
export function outcomeOf(settled: Entry | undefined, isRunning: boolean): Outcome {
  const { error, ...outcome } = (settled?.data ?? { error: "INTERRUPTED" }) as Partial<Outcome> & { error?: string };
  if (outcome.state && !error) return outcome as Outcome;
  if (isRunning) return { state: "running" };
  if (error !== "INTERRUPTED") return { state: "error", cause: error, why: `The run could not go on (${error}).` };
  return { state: "interrupted", why: "The run was cut off." };
}

/** One word for a task: its run's state, unless it has no run or was closed by hand. */
export function stateOf(
  { state }: Task,
  run: { state: RunState; commit?: string | null } | null,
): Task["state"] | RunState {
  return run && (state === "open" || run.commit) ? run.state : state;
}

/** Where a task's work stands. */
export interface RunReport extends Required<{ [Key in keyof Outcome]: Outcome[Key] | null }> {
  readonly id: string;
  readonly state: RunState;
  readonly title: string;
  /** `null` if there is none on disk. */
  readonly worktree: string | null;
  /** How many have been used since the last retry. */
  readonly attempts: number;
  readonly sessions: readonly Shift[];
  readonly verdict: Judged["verdict"] | null;
  readonly findings: Judged["findings"];
  readonly review: Review | null;
  readonly spent: Spent;
  readonly limits: Limits;
  /** The commit that `task apply` left the user's branch at. */
  readonly applied: string | null;
}

export async function reportOn(books: Books, host: Host, task: Task): Promise<RunReport> {
  const history = await History.of(books, task);
  const {
    state,
    cause = null,
    why = null,
    hint = null,
    gate = null,
    branch = null,
    commit = null,
    record = null,
  } = await history.outcome();
  const judged = history.last("run.judged")?.data;
  const { root } = siteOf(books, host, task.worktree);
  return {
    ...{ id: task.id, state, title: task.title, cause, why, hint, gate, branch, commit, record },
    worktree: task.isolated && existsSync(root) ? root : null,
    attempts: history.attempts().length,
    sessions: history.all("run.attempt").map(({ data }) => data),
    verdict: judged?.verdict ?? null,
    findings: judged?.findings ?? [],
    review: history.all("run.review").findLast(({ data }) => data.tree === judged?.tree)?.data ?? null,
    spent: spentIn(history.entries),
    limits: (await limitsOf(books.journal, task.id))?.data ?? {},
    applied: history.last("run.applied")?.data.commit ?? null,
  };
}
