import { posix } from "node:path";
import { isInside, shellWord } from "@surefoot/common/internal";
import type { Disk, Surroundings } from "./surroundings.js";

/** Stands in a word for what only running the command would show. */
export const UNKNOWN = "\u{fffd}";

const MAX_MATCHES = 200;

export function resolvePath(path: string, { cwd, home }: Pick<Surroundings, "cwd" | "home">): string {
  return posix.resolve(
    cwd,
    path.replace(/^~(?=\/|$)/, () => home),
  );
}

/** Where a path leads, also if its last parts do not exist yet. */
export function realPath(path: string, disk: Disk): string {
  const parent = posix.dirname(path);
  return disk.stat(path)?.real ?? (parent === path ? path : posix.join(realPath(parent, disk), posix.basename(path)));
}

/** A path as one word of a command that runs in `cwd`. */
export function spellPath(path: string, cwd: string): string {
  return shellWord(isInside(path, cwd) ? posix.relative(cwd, path).replace(/^(?=[-~])/, "./") : path);
}

/** Whether one name fits a pattern of `*` and `?`. A set such as `[a-z]` is taken for a `?`. */
export function fits(name: string, pattern: string): boolean {
  const [first = "", ...rest] = pattern.replace(/\[[^\]]+\]/g, "?").split(/\*+/);
  const isAt = (part: string, at: number): boolean =>
    at + part.length <= name.length && part.split("").every((char, i) => char === "?" || char === name[at + i]);
  const last = rest.pop();
  if (!isAt(first, 0)) return false;
  if (last === undefined) return first.length === name.length;
  let at = first.length;
  for (const part of rest) {
    while (at <= name.length && !isAt(part, at)) at++;
    at += part.length;
  }
  return name.length - last.length >= at && isAt(last, name.length - last.length);
}

/** The first matches of a shell's pattern, or the pattern itself if it has none. */
export function expandGlob(pattern: string, cwd: string, disk: Disk): string[] {
  let found = [""];
  for (const [at, part] of pattern.split("/").entries()) {
    const names = (folder: string): readonly string[] =>
      /[*?[]/.test(part)
        ? disk
            .list(posix.resolve(cwd, folder))
            .filter((name) => (part.startsWith(".") || !name.startsWith(".")) && fits(name, part))
        : [part];
    const folders = found.map((path) => (at === 0 ? "" : `${path}/`));
    found = folders.flatMap((folder) => names(folder).map((name) => folder + name)).slice(0, MAX_MATCHES);
  }
  const present = found.filter((path) => disk.stat(posix.resolve(cwd, path)));
  return present.length > 0 ? present : [pattern];
}
