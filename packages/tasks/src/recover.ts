import type { Entry } from "@surefoot/journal";
import { type Attestation, attestLocal } from "./attest.js";
import type { Books } from "./books.js";
import { type Gate, listGates } from "./gates.js";
import { findTask, listTasks, type Task } from "./task.js";

export interface Recovery {
  /** Operations whose process died. They left no verdict, and are now recorded as interrupted. */
  readonly interrupted: readonly Entry[];
  readonly running: readonly Entry[];
  readonly tasks: readonly Task[];
  readonly gates: readonly Gate[];
  readonly chain: Attestation;
}

/** Closes the books on whatever was cut off, and says what is still open. */
export async function recover(books: Books): Promise<Recovery> {
  const unsettled = await books.journal.unsettled();
  const inState = (wanted: string): Entry[] =>
    unsettled.filter(({ state }) => state === wanted).map(({ intent }) => intent);
  for (const intent of inState("uncertain")) await books.journal.settle(intent, { done: false, error: "INTERRUPTED" });
  const chain = await attestLocal(books);
  return {
    interrupted: inState("uncertain"),
    running: inState("running"),
    tasks: (await listTasks(books)).filter(({ state }) => state === "open"),
    gates: chain.ok ? (await listGates(books)).filter(({ state }) => state === "open") : [],
    chain,
  };
}

/** The journal, or one task's part of it, without the signed envelopes. */
export async function trace(books: Books, { task, last }: { task?: string; last?: number } = {}): Promise<Entry[]> {
  const id = task === undefined ? undefined : (await findTask(books, task)).id;
  const entries = (await books.journal.entries()).filter(({ kind }) => kind !== "evidence" && kind !== "key");
  return entries
    .filter(({ subject, data }) => !id || subject === id || Object(data).task === id)
    .slice(last ? -last : 0);
}
