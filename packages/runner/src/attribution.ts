import { isInside } from "@surefoot/common/internal";
import type { Host } from "@surefoot/hooks/run";
import { listTasks, withBooks } from "@surefoot/tasks";
import type { Workspace } from "@surefoot/workspace";
import { siteOf } from "./site.js";

/** Gives the task that work in a folder was for at some time: the one whose worktree that is, or the one then open in this checkout. */
export function taskFinder(
  workspace: Workspace,
  host: Host,
): Promise<(cwd: string | null, at: number) => string | null> {
  return withBooks(workspace, async (books) => {
    const spans = (await listTasks(books))
      .filter(({ isolated, worktree }) => isolated || worktree === books.worktree)
      .map(({ id, isolated, worktree, startedAt, closedAt }) => ({
        ...{ id, root: isolated ? siteOf(books, host, worktree).root : workspace.root },
        ...{ from: Date.parse(startedAt), to: closedAt ? Date.parse(closedAt) : Infinity },
      }));
    return (cwd, at) =>
      spans.findLast(({ root, from, to }) => at >= from && at <= to && cwd && isInside(cwd, root))?.id ?? null;
  });
}
