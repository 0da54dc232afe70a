import { basename } from "node:path";
import { SurefootError } from "@surefoot/common";
import { languageOf, roleOf } from "@surefoot/indexer/internal";
import { type Commit, git, listCommits, readCommits, resolveCommit, type Workspace } from "@surefoot/workspace";
import type { Task } from "./task-file.js";

const MAX_GOLD = 5;
const MIN_WORDS = 4;
const CHORE = /^(revert|release|bump|merge|chore|style|docs?|ci|build|tests?|lint|format|v?\d+\.\d+)\b|\btypos?\b/i;
const TRAILER = /^[\w-]+-(by|id):.*$/gim;

/**
 * Tasks made from the latest commits that edit one to five source files: the message is the issue, and the parent is
 * the tree to search. Throws `NO_TASKS` if there are none.
 */
export async function tasksFromHistory(workspace: Workspace, limit = 100): Promise<Task[]> {
  const ids = await listCommits(workspace, await resolveCommit(workspace, "HEAD"), limit * 20);
  const tasks: Task[] = [];
  for (const commit of await readCommits(workspace, ids)) {
    const task = tasks.length < limit && (await toTask(workspace, commit));
    if (task) tasks.push(task);
  }
  if (tasks.length > 0) return tasks;
  throw new SurefootError(
    "NO_TASKS",
    "No commit here edits one to five source files and says why in four words or more.",
    {
      hint: "A shallow clone needs `git fetch --unshallow`. Otherwise write tasks into a file, and use --tasks.",
    },
  );
}

export const statementOf = (message: string): string => message.replace(TRAILER, "").trim();

/** The source files that a commit edits, if they are few and its message says why. Otherwise none. */
export function fixedFiles({ message, changes }: Commit): string[] {
  const statement = statementOf(message);
  const paths = changes.flatMap(({ kind, path }) => (kind === "modified" && roleOf(path) === "source" ? path : []));
  return paths.length > MAX_GOLD || CHORE.test(statement) || statement.split(/\s+/).length < MIN_WORDS ? [] : paths;
}

async function toTask(workspace: Workspace, commit: Commit): Promise<Task | undefined> {
  const {
    id,
    parents: [parent],
    message,
  } = commit;
  const paths = fixedFiles(commit);
  const [first] = paths;
  if (!parent || !first) return undefined;
  const gold = await Promise.all(
    paths.map(async (path) => ({ path, lines: await changedLines(workspace, parent, id, path) })),
  );
  return {
    id: id.slice(0, 12),
    language: languageOf(first),
    repo: basename(workspace.root),
    commit: parent,
    statement: statementOf(message),
    gold,
  };
}

async function changedLines(workspace: Workspace, from: string, to: string, path: string): Promise<[number, number][]> {
  const diff = await git(workspace.root, ["--literal-pathspecs", "diff-tree", "-p", "-U0", from, to, "--", path]);
  return [...diff.toString().matchAll(/^@@ -(\d+)(?:,(\d+))?/gm)].map(([, start, length = "1"]) => [
    Number(start),
    Number(start) + Math.max(0, Number(length) - 1),
  ]);
}
