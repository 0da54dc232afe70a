// What the evidence says of a tree, with nothing run.
import { digest } from "@surefoot/contract/internal";
import { type Base, parseConfig } from "@surefoot/workspace";
import type { Books } from "./books.js";
import { type Demand, type Standing, standingOf } from "./demand.js";
import { claimBehind, type VerdictClaim, verdictsOn } from "./evidence.js";
import { openTask, type Task } from "./task.js";
import type { VerdictEntry } from "./verify.js";

export async function demandOf({ base, level, oracle, scope, require, config }: Task, tree: string): Promise<Demand> {
  return {
    ...{ tree, base: base.tree, level: level ?? undefined, oracle: oracle?.digest, scope, require, needsChange: true },
    config: config && digest(await parseConfig(config.text, config.name)),
  };
}

/** The newest record on this tree that is against a base that will do, and that otherwise answers the open task. */
export async function coveringRecord(
  books: Books,
  tree: string,
  willDo: (base: Base) => Promise<boolean>,
): Promise<VerdictClaim | null> {
  const records = await verdictsOn(books, books.journal, tree);
  const task = await openTask(books);
  const demand = task ? { ...(await demandOf(task, tree)), base: undefined } : { tree };
  const fits = await Promise.all(records.map(({ claim }) => willDo(claim.base)));
  return (
    standingOf(
      records.filter((_, at) => fits[at]),
      demand,
    ).record?.claim ?? null
  );
}

/** Whether a record answers the task for this tree, and accepts it. */
export async function standingFor(
  books: Books,
  task: Task,
  tree: string,
  more: Partial<Demand> = {},
): Promise<Standing> {
  return standingOf(await verdictsOn(books, books.journal, tree), { ...(await demandOf(task, tree)), ...more });
}

/** The latest verdict in this worktree, whichever tree it was on. */
export async function lastVerdict(books: Books): Promise<VerdictClaim | null> {
  const entries = await books.journal.entries<VerdictEntry>({ kind: "verdict", last: 200 });
  const last = entries.findLast(({ data }) => data.worktree === books.worktree)?.data;
  return (last && (await claimBehind(books, last))) ?? null;
}

/** The latest thousand, oldest first. */
export async function recentVerdicts(books: Books): Promise<VerdictClaim[]> {
  const entries = await books.journal.entries<VerdictEntry>({ kind: "verdict", last: 1000 });
  const trees = new Set(entries.map(({ data }) => data.tree));
  const records = (await Promise.all([...trees].map((tree) => verdictsOn(books, books.journal, tree)))).flat();
  return records.sort((a, b) => a.sequence - b.sequence).map(({ claim }) => claim);
}
