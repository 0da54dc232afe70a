import { digest } from "@surefoot/contract/internal";
import { ObjectStore, snapshotTree } from "@surefoot/workspace";
import type { Books } from "./books.js";
import { standingOf } from "./demand.js";
import { type VerdictClaim, verdictsOn } from "./evidence.js";
import { type Gate, listGates } from "./gates.js";
import { demandOf } from "./standing.js";
import { closeTask, findTask, type Task } from "./task.js";
import type { VerdictEntry } from "./verify.js";

export interface FinishOptions {
  /** Close it even if it is unverified. That is recorded. */
  force?: boolean;
  /** Close it as given up. */
  abandon?: boolean;
  allowUnconfined?: boolean;
}

/** What was asked, decided, changed and checked. */
export interface Review {
  readonly task: Task;
  readonly verified: boolean;
  /** Why it is not. */
  readonly why: string | null;
  readonly tree: string;
  readonly changed: readonly { readonly path: string; readonly how: "added" | "modified" | "deleted" }[];
  readonly gates: readonly Gate[];
  /** The record that answers the task for this tree, whatever its verdict. */
  readonly record: (VerdictClaim & { readonly hash: string }) | null;
}

/** Reviews a task against the working tree as it is now, and closes it if an accepted record covers that tree. */
export async function finishTask(books: Books, id: string | undefined, options: FinishOptions = {}): Promise<Review> {
  const { workspace, journal } = books;
  const task = await findTask(books, id);
  const { id: taskId, base } = task;
  const tree = await snapshotTree(workspace);
  const demand = { ...(await demandOf(task, tree)), allowUnconfined: options.allowUnconfined };
  const changed = await changesBetween(new ObjectStore(workspace), base.tree, tree);
  return journal.transaction(async (ledger) => {
    const records = await verdictsOn(books, ledger, tree);
    const standing = standingOf(records, demand);
    const { verified, record } = standing;
    const state = options.abandon ? "abandoned" : verified ? "finished" : options.force && "unverified";
    if (state) await closeTask(ledger, task, { state, tree, record: record?.hash ?? null });
    const [last] = await ledger.entries<VerdictEntry>({ kind: "verdict", subject: taskId, last: 1 });
    const stale =
      records.length === 0 && last && `The last record (${last.data.verdict}) is stale: the tree has changed since.`;
    return {
      task: await findTask(books, taskId, ledger),
      verified,
      why: standing.verified
        ? null
        : stale || (changed.length === 0 ? "Nothing has changed since the task began." : standing.why),
      ...{ tree, changed },
      gates: (await listGates(books, ledger)).filter((gate) => gate.task === taskId && gate.state !== "superseded"),
      record: record && { ...record.claim, hash: record.hash },
    };
  });
}

async function changesBetween(store: ObjectStore, from: string, to: string): Promise<Review["changed"]> {
  const [before, after] = await Promise.all([store.files(from), store.files(to)]);
  return [...new Set([...before.keys(), ...after.keys()])].sort().flatMap((path) => {
    const [old, now] = [before.get(path), after.get(path)];
    return digest(old) === digest(now) ? [] : { path, how: !old ? "added" : now ? "modified" : "deleted" };
  });
}
