// Which conversations have worked on a task. Each leaves an empty file of its own name in the task's folder.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";
import { spoolFolder } from "./conversation.js";
import type { Place } from "./place.js";

const folderOf = (place: Pick<Place, "dataFolder">, task: string): string => join(spoolFolder(place), "tasks", task);

export function leaveTrail(place: Pick<Place, "dataFolder">, task: string, spool: string): void {
  const mark = join(folderOf(place, task), basename(spool));
  if (!existsSync(mark)) writeWhole(mark, "");
}

export function spoolsOfTask(place: Pick<Place, "dataFolder">, task: string): string[] {
  const folder = folderOf(place, task);
  return (existsSync(folder) ? readdirSync(folder) : []).map((name) => join(spoolFolder(place), name));
}
