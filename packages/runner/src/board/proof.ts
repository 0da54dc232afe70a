// Whether a change can be trusted, and all that this rests on.
import { existsSync, readFileSync } from "node:fs";
import { SurefootError } from "@surefoot/common";
import { type CheckResult, decide, logPath } from "@surefoot/contract";
import type { Host } from "@surefoot/hooks/run";
import { withGraph } from "@surefoot/indexer";
import { type Impact, impactOfDiff } from "@surefoot/indexer/impact";
import {
  type Books,
  caveatOf,
  claimBehind,
  findGate,
  findTask,
  openTask,
  standingFor,
  type Task,
  type VerdictClaim,
  type VerdictEntry,
} from "@surefoot/tasks";
import { ObjectStore } from "@surefoot/workspace";
import { type RunReport, reportOn, stateOf } from "../history.js";
import { diffOf } from "../upkeep.js";
import { type Change, changeIn } from "./files.js";
import type { TaskRow } from "./rows.js";

const LOG_TAIL = 8000;

/** A signed verdict. `output` is the end of a check's log, unless that is hidden or has been trimmed. */
export interface Proof extends Omit<VerdictClaim, "checks">, Pick<VerdictEntry, "gate" | "record" | "caveat"> {
  /** It rested on an approval that a person has taken back. */
  readonly isWithdrawn: boolean;
  readonly checks: readonly (CheckResult & { readonly output: string | null })[];
}

export interface TaskProof {
  readonly task: Omit<Task, "config" | "oracle">;
  readonly state: TaskRow["state"];
  /** A newer task that is open in this checkout, which is the one that `verify` answers. */
  readonly behind: string | null;
  readonly run: RunReport | null;
  /** Whether an accepted record answers the task, for its work as that is now. */
  readonly proved: boolean;
  /** Why not. */
  readonly why: string | null;
  /** The work has changed since `proof`. */
  readonly stale: boolean;
  readonly proof: Proof | null;
  readonly change: Change;
}

/** Throws `CHAIN_BROKEN`. */
export async function proofOf(books: Books, entry: Pick<VerdictEntry, "tree" | "gate" | "record">): Promise<Proof> {
  const claim = await claimBehind(books, entry);
  if (!claim)
    throw new SurefootError("CHAIN_BROKEN", `Record ${entry.record.sequence} is missing.`, {
      hint: "Run `surefoot attest`.",
    });
  const checks = claim.checks.map((check) => {
    const path = check.kind !== "hidden" && check.log && logPath(books.workspace, check.log);
    return { ...check, output: path && existsSync(path) ? readFileSync(path, "utf8").slice(-LOG_TAIL) : null };
  });
  const isWithdrawn = claim.verdict === "rejected" && decide(claim, new Set(claim.approved)) === "accepted";
  const approved = isWithdrawn ? [] : claim.approved;
  return { ...claim, checks, approved, isWithdrawn, caveat: caveatOf(claim), gate: entry.gate, record: entry.record };
}

export async function changeOf({ journal }: Books, { patch }: Pick<Proof, "patch">): Promise<Change> {
  return changeIn((await journal.attachment(patch)) ?? new Uint8Array());
}

/** Throws `NO_SUCH_TASK` or `CHAIN_BROKEN`. */
export async function proofOfTask(books: Books, host: Host, id: string): Promise<TaskProof> {
  const task = await findTask(books, id);
  const run = task.isolated ? await reportOn(books, host, task) : null;
  const verdicts = (await books.journal.entries<VerdictEntry>({ kind: "verdict", subject: task.id })).map(
    ({ data }) => data,
  );
  const [closed] = await books.journal.entries<{ tree: string | null }>({ kind: "task.closed", subject: task.id });
  const isOnDisk = !closed && (run ? run.worktree !== null : task.worktree === books.worktree);
  const live = isOnDisk ? await diffOf(books, host, task.id) : undefined;
  const tree = live?.tree ?? closed?.data.tree ?? verdicts.at(-1)?.tree;
  const standing = tree ? await standingFor(books, task, tree) : undefined;
  const answer = standing?.record;
  const entry =
    verdicts.find(({ record }) => record.hash === answer?.hash) ??
    // The record that answers it may have been made for another task.
    (answer && {
      tree: answer.claim.tree,
      gate: null,
      record: { hash: answer.hash, sequence: answer.sequence },
    }) ??
    verdicts.at(-1);
  const proof = entry ? await proofOf(books, entry) : null;
  const stale = proof !== null && proof.tree !== tree;
  const why =
    !proof || !standing
      ? "Nothing has been verified yet."
      : stale
        ? "The work has changed since it was last verified."
        : standing.verified
          ? null
          : standing.why;
  const { config: _config, oracle: _oracle, ...shown } = task;
  const state = stateOf(task, run);
  const isApproved = state === "needs-review" && run?.gate && (await findGate(books, run.gate)).state === "approved";
  const current = isOnDisk && !run ? (await openTask(books))?.id : undefined;
  return {
    state: isApproved ? "approved" : state,
    behind: current && current !== task.id ? current : null,
    ...{ task: shown, run, proved: why === null, why, stale, proof },
    change: live ? changeIn(live.patch) : proof ? await changeOf(books, proof) : { files: [], more: 0 },
  };
}

/** What a record's change means for the rest of the code. `null` once its tree has been trimmed. */
export async function impactOfProof(
  { workspace }: Books,
  { base, tree }: Pick<Proof, "base" | "tree">,
): Promise<Impact | null> {
  const store = new ObjectStore(workspace);
  const of = (name: string, id: string) => ({ tree: { name, files: store.tree(id) } });
  return withGraph(
    workspace,
    (before) => withGraph(workspace, (after) => impactOfDiff(before, after), of("candidate", tree)),
    of("base", base.tree),
  ).catch((error) => (error.code === "GIT_FAILED" ? null : Promise.reject(error)));
}
