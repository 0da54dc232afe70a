import { redactSecrets, SurefootError } from "@surefoot/common";
import type { Question } from "@surefoot/contract";
import { readOracle } from "@surefoot/contract/internal";
import type { Entry, Ledger } from "@surefoot/journal";
import { type Base, type Level, parseConfig, resolveBase } from "@surefoot/workspace";
import type { Books } from "./books.js";

/** What is asked for, and how it will be judged. */
export interface TaskTerms extends Pick<Question, "scope" | "require" | "config" | "oracle"> {
  readonly title: string;
  /** Such as an issue's text. */
  readonly description?: string;
  readonly requirements?: readonly string[];
  readonly criteria?: readonly string[];
  readonly nonGoals?: readonly string[];
  /** A revision. Default: `HEAD`. */
  readonly base?: string;
  readonly level?: Level;
}

interface Started {
  readonly title: string;
  readonly description: string | null;
  readonly requirements: readonly string[];
  readonly criteria: readonly string[];
  readonly nonGoals: readonly string[];
  readonly scope: readonly string[];
  readonly require: readonly string[];
  readonly base: Base;
  readonly level: Level | null;
  readonly config: NonNullable<Question["config"]> | null;
  readonly oracle: { readonly folder: string; readonly digest: string } | null;
  readonly worktree: string;
}

/** From here on the task is worked on in a worktree of its own. */
export interface Moved {
  readonly worktree: string;
}

export interface Answer {
  readonly question: string | null;
  readonly answer: string;
}

export interface Closed {
  /** `unverified`: it was closed with no accepted record. */
  readonly state: "finished" | "unverified" | "abandoned";
  readonly tree: string | null;
  readonly record: string | null;
}

export interface Task extends Started {
  readonly id: string;
  readonly state: "open" | Closed["state"];
  readonly startedAt: string;
  readonly closedAt: string | null;
  readonly answers: readonly Answer[];
  /** It has a worktree of its own, for workers. */
  readonly isolated: boolean;
}

const MAX_TEXT = 20_000;

export function clean(text: string, what: string, code = "BAD_TASK"): string {
  if (text.trim() && text.length <= MAX_TEXT) return redactSecrets(text.trim());
  throw new SurefootError(code, `${what} is ${text.trim() ? "longer than 20,000 characters" : "empty"}.`, {
    hint: "Say it in a sentence or a few.",
  });
}

function fromRoot(root: string, glob: string): string {
  if (!glob.split("/").includes(".."))
    return `${glob}/`.startsWith(`${root}/`) ? glob.slice(root.length + 1) || "." : glob;
  throw new SurefootError("BAD_TASK", `The scope ${glob} goes up a folder.`, {
    hint: "Give it from the repository's root, as in src/cart.",
  });
}

/** `then` runs in the same transaction. */
export async function startTask(
  books: Books,
  terms: TaskTerms,
  then?: (task: Task, ledger: Ledger) => Promise<unknown>,
): Promise<Task> {
  const { workspace, journal, worktree } = books;
  const each = (texts: readonly string[] | undefined, what: string): string[] =>
    texts?.map((text) => clean(text, what)) ?? [];
  const oracle = terms.oracle === undefined ? null : readOracle(terms.oracle, workspace);
  if (terms.config) await parseConfig(terms.config.text, terms.config.name);
  const data: Started = {
    title: clean(terms.title, "The title"),
    description:
      terms.description === undefined ? null : clean(terms.description.replaceAll("\r\n", "\n"), "The description"),
    requirements: each(terms.requirements, "A requirement"),
    criteria: each(terms.criteria, "A criterion"),
    nonGoals: each(terms.nonGoals, "A non-goal"),
    scope: each(terms.scope, "A scope").map((glob) => fromRoot(workspace.root, glob)),
    require: each(terms.require, "A required test"),
    base: await resolveBase(workspace, terms.base ?? "HEAD", "the task's base"),
    level: terms.level ?? null,
    config: terms.config ?? null,
    oracle: oracle && { folder: oracle.folder, digest: oracle.digest },
    worktree,
  };
  return journal.transaction(async (ledger) => {
    const id = `t-${(await ledger.entries({ kind: "task.started" })).length + 1}`;
    const entry = await ledger.append({ kind: "task.started", subject: id, data });
    await then?.(toTask(entry, []), ledger);
    return findTask(books, id, ledger);
  });
}

export const TASK_KINDS = ["task.started", "task.answered", "task.moved", "task.closed"];

/** From the entries about one task, oldest first. */
export function taskIn(entries: readonly Entry[]): Task | undefined {
  const started = entries.find((entry): entry is Entry<Started> => entry.kind === "task.started");
  return started && toTask(started, entries);
}

function toTask({ subject, at, data }: Entry<Started>, later: readonly Entry[]): Task {
  const closed = later.find(({ kind }) => kind === "task.closed") as Entry<Closed> | undefined;
  const answers = later.flatMap(({ kind, data }) => (kind === "task.answered" ? (data as Answer) : []));
  const moved = later.find(({ kind }) => kind === "task.moved") as Entry<Moved> | undefined;
  return {
    id: subject ?? "",
    state: closed?.data.state ?? "open",
    ...data,
    ...moved?.data,
    isolated: moved !== undefined,
    startedAt: at,
    closedAt: closed?.at ?? null,
    answers,
  };
}

/** Oldest first, from all worktrees. */
export async function listTasks({ journal }: Books, ledger: Ledger = journal): Promise<Task[]> {
  const bySubject = new Map<string | null, Entry[]>();
  for (const entry of await ledger.entries({ kind: TASK_KINDS }))
    bySubject.set(entry.subject, [...(bySubject.get(entry.subject) ?? []), entry]);
  return [...bySubject.values()].flatMap((entries) => taskIn(entries) ?? []);
}

/** With no id, this worktree's newest open task or else its newest. Throws `NO_SUCH_TASK`. */
export async function findTask(books: Books, id: string | undefined, ledger: Ledger = books.journal): Promise<Task> {
  const own =
    id === undefined ? (await listTasks(books, ledger)).filter(({ worktree }) => worktree === books.worktree) : [];
  const task =
    id === undefined
      ? (own.findLast(({ state }) => state === "open") ?? own.at(-1))
      : taskIn(
          await ledger.entries({
            kind: TASK_KINDS,
            subject: id
              .trim()
              .toLowerCase()
              .replace(/^(t-)?/, "t-"),
          }),
        );
  if (task) return task;
  throw new SurefootError(
    "NO_SUCH_TASK",
    id === undefined ? "No task has been started here." : `There is no task ${id}.`,
    {
      hint: 'Start one with `surefoot task start --title "<title>"`, or see `surefoot task list`.',
    },
  );
}

/** Records a decision that was made along the way. */
export function answerTask(
  books: Books,
  id: string | undefined,
  given: { answer: string; question?: string },
): Promise<Task> {
  const data: Answer = {
    question: given.question === undefined ? null : clean(given.question, "The question"),
    answer: clean(given.answer, "The answer"),
  };
  return books.journal.transaction(async (ledger) => {
    const task = await findTask(books, id, ledger);
    if (task.state !== "open")
      throw new SurefootError("TASK_CLOSED", `${task.id} is already closed.`, { hint: "Start a new task." });
    await ledger.append({ kind: "task.answered", subject: task.id, data });
    return { ...task, answers: [...task.answers, data] };
  });
}

export async function moveTask(ledger: Ledger, { id }: Task, data: Moved): Promise<void> {
  await ledger.append({ kind: "task.moved", subject: id, data });
}

/** Does nothing to a task that is closed already. */
export async function closeTask(ledger: Ledger, { id }: Task, data: Closed): Promise<void> {
  if ((await ledger.entries({ kind: "task.closed", subject: id })).length === 0)
    await ledger.append({ kind: "task.closed", subject: id, data });
}

/** This worktree's newest task that is still open. */
export async function openTask(books: Books): Promise<Task | undefined> {
  return (await listTasks(books)).findLast(({ state, worktree }) => state === "open" && worktree === books.worktree);
}

/** What a verification here is asked: what was given, and for the rest, what the open task asks. */
export async function questionFor(
  books: Books,
  given: Question,
  named?: Task,
): Promise<{ task: string | null; question: Question }> {
  const task = named ?? (await openTask(books));
  if (!task) return { task: null, question: given };
  const question = {
    ...given,
    base: given.base ?? task.base,
    level: given.level ?? task.level ?? undefined,
    config: given.config ?? task.config ?? undefined,
    oracle: given.oracle ?? task.oracle?.folder,
    scope: given.scope ?? task.scope,
    require: [...task.require, ...(given.require ?? [])],
    needsChange: true,
  };
  return { task: task.id, question };
}
