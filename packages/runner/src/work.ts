// The run itself: a worktree, a worker, a verdict, and again.

import { existsSync } from "node:fs";
import { SurefootError } from "@surefoot/common";
import { needsOf, planVerification } from "@surefoot/contract";
import { spell } from "@surefoot/contract/internal";
import { withIndex } from "@surefoot/indexer";
import { checkFence } from "@surefoot/sandbox/internal";
import { type closeTask, grantedNeeds, questionFor, standingFor, type Task } from "@surefoot/tasks";
import { ObjectStore, snapshotTree } from "@surefoot/workspace";
import { briefFor } from "./briefing.js";
import { employ, hasFence, type Post } from "./employ.js";
import { escalated, gaveUp, overBudget, stoppedShort } from "./endings.js";
import { resumes } from "./foreman.js";
import type { History } from "./history.js";
import { feedbackOn, rehearse, standingFindings, verifyTree } from "./judge.js";
import { land } from "./land.js";
import type { Judged, Outcome } from "./outcome.js";
import { plainPrompt, taskText, workPrompt } from "./prompts.js";
import type { Worker } from "./workers.js";
import { isThere, makeWorktree, reattach } from "./worktree.js";

/** No worker can mend these. */
const MACHINE_FAULTS = [
  "no-checks",
  "no-sandbox",
  "not-granted",
  "missing-tool",
  "wrong-code-tested",
  "replayed-result",
];

/** How often a worker that the foreman has stopped gets a successor. */
const MAX_RESUMES = 1;

export interface Run {
  readonly post: Post;
  readonly task: Task;
  readonly history: History;
  readonly worker: Worker | null;
  readonly reviewer: Worker | null;
  readonly attempts: number;
  readonly isStep: boolean;
  objection?(tree: string): Promise<string | undefined>;
}

export type Ended = Outcome & { readonly closed?: Parameters<typeof closeTask>[2] };

export async function work(run: Run): Promise<Ended> {
  const { post, task, history, attempts } = run;
  const { checks, brief } = await getReady(run);
  for (let first = brief; ; first = undefined) {
    post.signal?.throwIfAborted();
    if (isVerdictDue(history)) {
      const ended = await judge(run);
      if (ended) return ended;
    }
    if (!run.worker) return gaveUp(task, history);
    const last = history.attempts()[attempts - 1] && history.attempts().at(-1)?.data;
    if (last) return last.ending === "stuck" ? escalated(task, last) : gaveUp(task, history);
    const reached = await post.budget.reached();
    if (reached) return overBudget(task, reached);
    const stopped = await attempt(run, run.worker, checks, first);
    if (stopped) return stopped;
  }
}

/** Work that was cut short is not judged: weak checks might accept half of it. */
function isVerdictDue(history: History): boolean {
  const [last, retry] = [history.last("run.attempt"), history.last("run.retry")?.seq ?? 0];
  // A session that was killed has left an intent, and no attempt.
  const begun = history.entries.findLast(
    ({ kind, phase, data }) => kind === "run.worker" && phase === "intent" && !Object(data).isReview,
  );
  if (begun && begun.seq > (last?.seq ?? 0)) return false;
  return last
    ? last.data.ending === "finished" && last.seq > retry
    : !retry && history.last("run.seeded") !== undefined;
}

/** Whatever would make a verdict impossible is found before anything is spent. */
async function getReady(run: Run): Promise<{ checks: string[]; brief?: string }> {
  const { post, task, history, worker } = run;
  const { books, site, config, signal } = post;
  const isMade = history.isPrepared();
  if (isMade && !isThere(books, site) && existsSync(site.root))
    throw new SurefootError("WORKTREE_LOST", `Git no longer knows the worktree ${site.root}.`, {
      hint: "Copy out what you need, remove that folder, and run the task again.",
    });
  const isNew = !isMade || !isThere(books, site);
  // So that a kill while it is made again does not leave half of it to be taken for the worker's doing.
  if (isMade && isNew) await history.add("run.cleaned", null);
  const commit = history.last("run.seeded")?.data.commit ?? task.base.commit ?? "";
  if (isNew) post.onProgress?.({ task: task.id, doing: "Making its worktree." });
  const making = isNew
    ? makeWorktree(books, site, commit).then((copied) => history.add("run.prepared", { commit, copied }))
    : undefined;
  // A commit's files are known by their ids, so its brief need not wait for the worktree.
  const index: Post["index"] = (use) => withIndex(books.workspace, use, { commit, config, signal });
  const briefing =
    isNew && worker && !history.last("run.seeded") ? briefFor({ ...post, index }, worker, queryOf(task)) : undefined;
  const steps = [checksOf(run), briefing, making, hasFence(post) ? checkFence() : undefined] as const;
  await Promise.allSettled(steps);
  const [checks, brief] = await Promise.all(steps);
  return { checks, brief };
}

async function checksOf({ post: { books, host, without }, task }: Run): Promise<string[]> {
  if (without?.includes("proof")) return [];
  const { question } = await questionFor(books, { tree: task.base.tree }, task);
  const { checks } = await planVerification(books.workspace, { ...question, env: host.env });
  const granted = await grantedNeeds(books);
  const wanting = needsOf(checks).filter((need) => !granted.includes(need));
  if (checks.length === 0 && !task.oracle)
    throw new SurefootError(
      "NO_CHECKS",
      `No checks were found in the base of ${task.id}, so no work could be accepted.`,
      {
        hint: "Commit a test script and create the task again, or give it checks with --config or --oracle.",
      },
    );
  if (wanting.length > 0)
    throw new SurefootError("NOT_GRANTED", `The checks ask for: ${wanting.join(", ")}.`, {
      hint: "Allow that with `surefoot grant`.",
    });
  return checks.flatMap(({ argv, cwd, nested }) => (nested ? [] : `\`${spell(argv, cwd)}\``)).slice(0, 6);
}

const queryOf = ({ title, description, requirements }: Task): string =>
  [title, description ?? [], requirements].flat().join("\n\n");

const treeOf = ({ books, site }: Post): Promise<string> => snapshotTree(reattach(books, site));

/** Each attempt is a new conversation. It costs less than a long one, and is the same for every agent and after a crash. */
async function attempt(
  run: Run,
  worker: Worker,
  checks: readonly string[],
  firstBrief: string | undefined,
): Promise<Outcome | undefined> {
  const { post, task, history, attempts } = run;
  const store = new ObjectStore(post.books.workspace);
  const changed = firstBrief === undefined ? [...(await store.changes(task.base.tree, await treeOf(post))).keys()] : [];
  const brief = firstBrief ?? (await briefFor(post, worker, queryOf(task)));
  const prompt = post.without?.includes("proof")
    ? plainPrompt(task, brief)
    : workPrompt(task, checks, brief, {
        changed,
        feedback: history.last("run.judged")?.data.feedback,
        reasons: history.all("run.retry").map(({ data }) => data.reason),
        stops: history.attempts().flatMap(({ data }) => (data.ending === "stuck" ? data.message : [])),
      });
  post.onProgress?.({
    task: task.id,
    note: `Attempt ${history.attempts().length + 1} of ${attempts}, by ${worker.name}.`,
  });
  const verify = async (signal: AbortSignal): Promise<string> =>
    rehearse({ ...post, signal }, task, await treeOf(post));
  const intent = { kind: "run.worker", subject: task.id, data: { site: post.site.name, agent: worker.name } };
  const { reached, ...shift } = await post.books.journal.perform(intent, () =>
    employ(post, worker, { prompt, access: "write", recap: taskText(task), verify }),
  );
  await history.add("run.attempt", { ...shift, said: shift.said.slice(-2000) });
  if (shift.hooks === "skipped")
    post.onProgress?.({
      task: task.id,
      note: `${worker.driver.title} did not run Surefoot's hooks, so the guard saw nothing of this attempt.`,
    });
  post.signal?.throwIfAborted();
  if (shift.ending === "finished") return undefined;
  if (shift.ending === "stuck" || shift.ending === "escalated") {
    const used = history.attempts();
    const mayResume =
      used.length < attempts && used.filter(({ data }) => data.ending === "stuck").length <= MAX_RESUMES;
    post.onProgress?.({ task: task.id, note: `The foreman stopped it: ${shift.message}` });
    return shift.ending === "stuck" && (await resumes(post, mayResume)) ? undefined : escalated(task, shift);
  }
  const limit = reached ?? (shift.ending === "over-budget" ? await post.budget.reached() : undefined);
  return limit ? overBudget(task, limit) : stoppedShort(task, worker, shift);
}

/** Gives the run's ending, unless another attempt could change the verdict. */
async function judge(run: Run): Promise<Ended | undefined> {
  const { post, task, history, isStep } = run;
  const { books, unconfined: allowUnconfined } = post;
  const tree = await treeOf(post);
  const known = await standingFor(books, task, tree, { allowUnconfined });
  const verification = known.verified ? { ...known.record.claim, gate: null } : await verifyTree(post, task, tree);
  const findings = standingFindings(verification);
  const { gate, changed } = verification;
  const objection = verification.verdict === "accepted" ? await run.objection?.(tree) : undefined;
  const verdict = objection ? "rejected" : verification.verdict;
  const attempt = history.last("run.attempt")?.seq ?? 0;
  const before = history
    .all("run.judged", history.last("run.retry")?.seq)
    .findLast(({ data }) => data.attempt < attempt)?.data;
  const judged: Judged = {
    ...{ attempt, verdict, tree, gate, changed: changed.length },
    findings: objection
      ? [{ rule: "not-closed", message: objection }]
      : findings.map(({ rule, message }) => ({ rule, message })),
    feedback: objection ?? feedbackOn(verification, books.workspace),
  };
  await history.add("run.judged", judged);
  post.onProgress?.({
    task: task.id,
    note: `The verdict is ${verdict}.${judged.findings[0] ? ` ${judged.findings[0].message.slice(0, 200)}` : ""}`,
  });

  if (verdict === "accepted") {
    const standing = known.verified ? known : await standingFor(books, task, tree, { allowUnconfined });
    if (standing.verified) return land(run, tree, standing.record.hash);
    return {
      state: "inconclusive",
      why: standing.why,
      hint: "The task's hidden checks or config have changed. Put them back, or create it again.",
    };
  }
  if (
    isStep &&
    findings.some(({ rule }) => rule === "still-failing") &&
    findings.every(({ rule }) => /^(still-failing|no-tests-ran)$/.test(rule))
  )
    return land(run, tree, null);
  const fault = findings.find(({ rule }) => MACHINE_FAULTS.includes(rule));
  if (fault && verdict !== "rejected")
    return { state: "inconclusive", cause: fault.rule, why: fault.message, hint: fault.hint };
  // The worker has seen these very findings, and let them stand.
  return gate && gate === before?.gate && changed.length > 0 ? gaveUp(task, history) : undefined;
}
