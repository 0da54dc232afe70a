import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Task } from "./task-file.js";

const LAYOUTS = ["{owner}/{name}", "{owner}+{name}", "{owner}__{name}", "{name}"];

/** The folder of a task's clone. `repos` is a pattern, a folder of clones, or the one repository that all tasks use. */
export function findClone(task: Pick<Task, "repo" | "mirror">, repos: string): string | undefined {
  const names = [task.mirror ?? task.repo, task.repo].filter((name) => !name.split(/[/\\]/).includes(".."));
  const patterns = repos.includes("{name}") ? [repos] : [...LAYOUTS.map((layout) => join(repos, layout)), repos];
  const folders = names.flatMap((full) => {
    const [name = "", owner = ""] = full.split("/").reverse();
    return patterns.map((pattern) => pattern.replaceAll("{owner}", () => owner).replaceAll("{name}", () => name));
  });
  return folders.flatMap((folder) => [folder, `${folder}.git`, join(folder, "repo")]).find(isRepository);
}

function isRepository(folder: string): boolean {
  return existsSync(join(folder, ".git")) || (existsSync(join(folder, "HEAD")) && existsSync(join(folder, "objects")));
}
