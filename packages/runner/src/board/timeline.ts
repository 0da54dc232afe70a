import type { Host } from "@surefoot/hooks/run";
import { type HookEntry, readLines, spoolsOfTask, stampOf } from "@surefoot/hooks/trail";
import { type Books, findTask } from "@surefoot/tasks";
import type { Workspace } from "@surefoot/workspace";
import { readRunLog, runLogPath } from "../run-log.js";
import { siteOf } from "../site.js";
import { fromHook, fromJournal, fromRunLog, type Moment, TOLD_KINDS } from "./moments.js";

/** Oldest first, with paths from the root. It reads only this task's entries and files. Throws `NO_SUCH_TASK`. */
export async function timelineOf(books: Books, host: Host, id: string): Promise<Moment[]> {
  const { workspace, journal } = books;
  const task = await findTask(books, id);
  const root = task.isolated ? siteOf(books, host, task.worktree).root : workspace.root;
  const moments: Moment[] = [];
  const own = (text: string): string => String(text).replaceAll(`${root}/`, "");
  const add = (at: string, said: Omit<Moment, "at"> | undefined): void => {
    if (said) moments.push({ ...said, at, title: own(said.title), detail: said.detail && own(said.detail) });
  };

  const entries = await journal.entries({ kind: TOLD_KINDS, subject: task.id });
  for (const entry of entries) add(entry.at, fromJournal(entry));

  // Backwards, since another session may use a call's id again.
  const ends = new Map<string, { failed: boolean; output: string }>();
  const logged = readRunLog(workspace, task.id)
    .reverse()
    .map((event) => {
      if (event.kind === "tool-end") ends.set(event.id, event);
      const end = event.kind === "tool" ? ends.get(event.id) : undefined;
      if (event.kind === "tool") ends.delete(event.id);
      return [event.at, fromRunLog(event, end)] as const;
    });
  for (const [at, said] of logged.reverse()) add(at, said);

  const [from, to] = [Date.parse(task.startedAt), Date.parse(task.closedAt ?? "") || Date.now()];
  const firstRun = Date.parse(entries.find(({ kind }) => kind === "run")?.at ?? "");
  for (const entry of spoolsOfTask(workspace, task.id).flatMap((path) => readLines<HookEntry>(path)))
    if (entry.at >= from && entry.at <= to)
      add(new Date(entry.at).toISOString(), fromHook(entry, entry.at >= firstRun));
  return moments.sort((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)));
}

/** Changes whenever a task's timeline grows by something that is not in the journal. */
export function activityStamp(workspace: Workspace, id: string): string {
  return [runLogPath(workspace, id), ...spoolsOfTask(workspace, id)].map(stampOf).join();
}
