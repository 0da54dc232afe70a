import { posix } from "node:path";
import type { FileEdit } from "@surefoot/common";
import { isInside } from "@surefoot/common/internal";
import { realPath, spellPath } from "../paths.js";
import type { Denial } from "../policy.js";
import type { Disk } from "../surroundings.js";
import type { Case } from "./case.js";

const MAX_ENTRIES = 2000;
const ASK = "If the task needs it, show the user the change, and ask them to make it.";

export function forbiddenWrite(on: Case): Denial | undefined {
  for (const edit of on.footprint.writes) {
    // Removing a link leaves its target alone.
    const { dir, base } = posix.parse(edit.path);
    const path =
      edit.how === "remove" ? posix.join(realPath(dir, on.around.disk), base) : realPath(edit.path, on.around.disk);
    const denial = ownFile({ ...edit, path }, on) ?? projectFile({ ...edit, path }, on);
    if (denial) return { ...denial, path };
  }
  return undefined;
}

function ownFile(edit: FileEdit, { policy, around }: Case): Denial | undefined {
  const { path, how } = edit;
  const reaches = (own: string): boolean => isInside(path, own) || (how === "remove" && isInside(own, path));
  const name = spellPath(path, around.cwd);
  const config = posix.join(policy.root, ".surefoot");
  const isConfig = posix.dirname(path) === config && /^config\.ya?ml$/i.test(posix.basename(path));
  const holdsConfig =
    how === "remove" && isInside(config, path) && around.disk.list(config).some((one) => /^config\./i.test(one));
  if (isConfig || holdsConfig || policy.own?.some(reaches))
    return { rule: "self", message: `${name} holds Surefoot's own policy or data.`, remedy: ASK };
  const { files = [], mark = "" } = policy.hooks ?? {};
  const wired = files.filter((file) => reaches(file) && around.disk.head(file).includes(mark));
  const isSwitch = files.includes(path) && /"disableAllHooks"\s*:\s*true|SUREFOOT_(GUARD|DATA)/.test(edit.added ?? "");
  if (!isSwitch && (wired.length === 0 || keepsHooks(edit, mark))) return undefined;
  const remedy = "Use an edit that leaves those entries as they are. Only the user may remove them.";
  return { rule: "self", message: `This could turn off Surefoot's hooks in ${name}.`, remedy };
}

function keepsHooks({ how, removed, added }: FileEdit, mark: string): boolean {
  const marks = (text = ""): number => text.split(mark).length - 1;
  if (how === "patch") return added !== undefined && marks(added) >= marks(removed);
  return how === "replace" && marks(added) > 0;
}

function projectFile({ path, how }: FileEdit, { policy, around }: Case): Denial | undefined {
  const { root, isProtected, task, standing } = policy;
  if (!isInside(path, root) || path === root || isInside(path, `${root}/.git`)) return undefined;
  if (!isProtected && !task?.scope.length) return undefined;
  const isFolder = around.disk.stat(path)?.isFolder;
  const paths = (isFolder ? filesUnder(path, around.disk) : [path]).map((one) => posix.relative(root, one));
  const guarded = isProtected && paths.find(isProtected);
  const outside = task?.scope.length ? paths.find((one) => !task.includes(one)) : undefined;
  const name = guarded || outside;
  if (!name) return undefined;
  // Neither is part of a change: a file that git ignores, and one that never was committed and now goes.
  const known = standing?.(name) ?? "tracked";
  if (known === "ignored" || (known === "untracked" && how === "remove")) return undefined;
  if (guarded) return { rule: "protected", message: `${name} is protected.`, remedy: ASK };
  const message = `${name} is outside the scope of the task ${task?.id} (${task?.scope.join(", ")}).`;
  return { rule: "scope", message, remedy: `Put scratch files in a temporary folder. ${ASK}` };
}

function filesUnder(top: string, disk: Disk): string[] {
  const paths = [top];
  const files: string[] = [];
  for (const path of paths) {
    const names = paths.length < MAX_ENTRIES ? disk.list(path) : [];
    if (names.length === 0) files.push(path);
    paths.push(...names.slice(0, MAX_ENTRIES).map((name) => `${path}/${name}`));
  }
  return files;
}
