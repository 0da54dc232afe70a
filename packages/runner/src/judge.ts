// The contract's verdict on a worker's files, and what the worker may know of it.
import { existsSync, readFileSync } from "node:fs";
import { decide, type Examination, type ExamineOptions, examine, type Finding, logPath } from "@surefoot/contract";
import { blocking } from "@surefoot/contract/internal";
import { sieve } from "@surefoot/guard";
import { type Books, grantedNeeds, questionFor, type Task, type Verification, verifyChange } from "@surefoot/tasks";
import type { Workspace } from "@surefoot/workspace";
import { changesDependencies } from "./dependencies.js";
import type { Post } from "./employ.js";
import { environmentAt } from "./site.js";

const DECLARE = "A dependency counts only if it is both declared in the manifest and installed.";
const MAX_FINDINGS = 15;
const MAX_LOG = 6000;

/**
 * Checks run with the checkout's dependencies, which the worker cannot have edited, and whose runs of the base every
 * task shares. Only a tree that declares others gets those in its worktree.
 */
async function atBestPlace<Result extends Examination>(
  post: Post,
  task: Task,
  tree: string,
  run: (books: Books, options: ExamineOptions) => Promise<Result>,
): Promise<Result> {
  const { books, site, host, unconfined, signal, hidden } = post;
  const options: ExamineOptions = {
    ...{ tree, unconfined, signal, hidden, env: host.env },
    onProgress: ({ check, on }) => post.onProgress?.({ task: task.id, doing: `Running ${check} on ${on}.` }),
  };
  const atWorktree = (): Promise<Result> =>
    run(
      { ...books, workspace: { ...books.workspace, root: site.root } },
      { ...options, env: environmentAt(site, books, host) },
    );
  if (await changesDependencies(books.workspace, task.base.tree, tree)) return atWorktree();
  const result = await run(books, options);
  // With no check named, it is the manifest that asks for it, and not only the code.
  return result.findings.some(({ rule, check }) => rule === "missing-dependency" && !check) ? atWorktree() : result;
}

export function verifyTree(post: Post, task: Task, tree: string): Promise<Verification> {
  return atBestPlace(post, task, tree, (books, options) => verifyChange(books, options, task));
}

/** For the worker's own use. Nothing is signed, and no hidden check is run, so it cannot be used to sound them out. */
export async function rehearse(post: Post, task: Task, tree: string): Promise<string> {
  const seen = await atBestPlace(post, task, tree, async (books, options) => {
    const { question } = await questionFor(books, options, task);
    return examine(books.workspace, { ...options, ...question, oracle: undefined, granted: await grantedNeeds(books) });
  });
  return decide(seen) === "accepted" ? "The checks pass." : feedbackOn({ ...seen, approved: [] }, post.books.workspace);
}

type Seen = Examination & Pick<Verification, "approved">;

export function standingFindings({ findings, approved }: Seen): Finding[] {
  return blocking(findings, new Set(approved));
}

export function feedbackOn(seen: Seen, workspace: Workspace): string {
  const hidden = new Set(seen.checks.flatMap(({ id, kind }) => (kind === "hidden" ? id : [])));
  // Even a hidden check's name may say what it looks for.
  const lines = standingFindings(seen).map(({ check, path, rule, message, hint, severity }) =>
    hidden.has(check ?? "") && !path
      ? "- hidden-check: A check that you cannot see does not pass. Check the change against every requirement of the task."
      : `- ${rule}: ${message.slice(0, 600)}${severity === "review" ? "" : ` ${rule === "missing-dependency" && check ? DECLARE : hint}`}`,
  );
  const distinct = [...new Set(lines)];
  const more = distinct.length > MAX_FINDINGS ? `- and ${distinct.length - MAX_FINDINGS} more` : [];
  const failing = seen.checks.find(
    ({ kind, status, log }) => kind !== "hidden" && log && /failed|stopped/.test(status),
  );
  const path = failing?.log && logPath(workspace, failing.log);
  const log =
    path && existsSync(path)
      ? sieve(readFileSync(path, "utf8"), { limit: MAX_LOG, save: () => "Run it to see all" })
      : "";
  const output = log.trim() ? `\nWhat \`${failing?.argv.join(" ")}\` printed:\n\n${log.trim().slice(-MAX_LOG)}` : [];
  return [distinct.slice(0, MAX_FINDINGS), more, output].flat().join("\n");
}
