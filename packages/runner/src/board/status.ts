import { SurefootError } from "@surefoot/common";
import { blocking } from "@surefoot/contract/internal";
import { indexStatus } from "@surefoot/indexer";
import { type Books, caveatOf, coveringRecord, lastVerdict, openTask } from "@surefoot/tasks";
import { defaultBase, ObjectStore, resolveBase, snapshotTree } from "@surefoot/workspace";
import { askGit } from "@surefoot/workspace/internal";
import type { Board } from "./board.js";

const MOST = 8;
/** A branch that is merged by hand leaves no entry, so one counts as ready for only so long. */
const READY_MS = 24 * 3_600_000;

/** What is running and what waits for a person. Lists hold the newest few, and `counts` says how many there are. */
export async function glanceAt(board: Board) {
  const { tasks, gates, verdicts, running, problem } = board;
  const { all, active, waiting, done } = tasks;
  const isRunning = ({ id }: { id: string }): boolean => running.some(({ subject }) => subject === id);
  const since = new Date(Date.now() - READY_MS).toISOString();
  const ready = done.filter(({ isUnapplied, updatedAt }) => isUnapplied && updatedAt > since);
  return {
    counts: {
      tasks: all.length,
      active: active.length,
      waiting: waiting.length,
      ready: ready.length,
      done: done.length,
      gates: gates.open.length,
      verdicts: verdicts.length,
    },
    active: [...active.filter(isRunning), ...active.filter((row) => !isRunning(row))].slice(0, MOST),
    verifying: running.flatMap(({ kind, subject, at }) => (kind === "verify" ? { task: subject, at } : [])),
    waiting: waiting.slice(0, MOST),
    ready: ready.slice(0, MOST),
    gates: gates.open.slice(0, MOST).map((gate) => gateRow(board, gate)),
    verdicts: verdicts.slice(0, MOST),
    day: await board.day(),
    problem,
  };
}

export function gateRow(board: Board, { id, state, task, openedAt, findings }: Board["gates"]["all"][number]) {
  return {
    ...{ id, state, task, openedAt, title: board.task(task ?? "")?.title ?? null },
    rules: [...new Set(findings.map(({ rule }) => rule))],
    message: findings[0]?.message ?? "",
  };
}

/** The working tree as it is now, the latest verdict in it, and its index. */
export async function checkoutOf(books: Books) {
  const { workspace } = books;
  const [tree, claim, index] = await Promise.all([
    treeOf(books),
    lastVerdict(books),
    indexStatus(workspace).catch((error) =>
      error.code === "BAD_CONFIG" ? { kind: "unknown" as const } : Promise.reject(error),
    ),
  ]);
  const verdict = claim && {
    ...{ verdict: claim.verdict, tree: claim.tree, at: claim.at, task: claim.task },
    caveat: caveatOf(claim),
    stale: claim.tree !== tree.id,
    findings: blocking(claim.findings, new Set(claim.approved)).map(({ rule, message }) => ({ rule, message })),
  };
  return { root: workspace.root, tree, verdict, index };
}

async function treeOf(books: Books) {
  const { workspace } = books;
  const branch = (workspace.git && (await askGit(workspace, "symbolic-ref", "--quiet", "--short", "HEAD"))) || null;
  try {
    const [id, head] = [await snapshotTree(workspace), await resolveBase(workspace, "HEAD")];
    const base = (await openTask(books))?.base ?? (await defaultBase(workspace).catch(() => head));
    // A change that has since been committed was verified against an earlier base. No change proves nothing.
    const record = await coveringRecord(
      books,
      id,
      async ({ tree }) => tree !== id && (tree === base.tree || base.tree === id),
    );
    const uncommitted = (await new ObjectStore(workspace).changes(head.tree, id)).size;
    return { id, branch, head: head.commit, uncommitted, proved: record?.verdict === "accepted", problem: null };
  } catch (error) {
    if (!(error instanceof SurefootError)) throw error;
    return { id: null, branch, head: null, uncommitted: null, proved: false, problem: error.message };
  }
}
