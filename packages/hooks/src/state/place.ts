// All that a hook needs of a repository's config and journal, compiled, so that it can decide with neither loaded.

import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { keyOf } from "@surefoot/common/internal";
import type { Note } from "@surefoot/tasks";
import type { Config, Workspace } from "@surefoot/workspace";
import { readLines, stampOf } from "./files.js";

/** Raise this when `Place` changes. */
export const PLACE_FORMAT = 3;

export interface Place {
  readonly format: number;
  readonly root: string;
  readonly dataFolder: string;
  /** `null` in a folder that is no project, such as the home folder. */
  readonly workspace: Workspace | null;
  readonly config: Config;
  readonly task: { readonly id: string; readonly scope: readonly string[] } | null;
  readonly notes: readonly Note[];
  /** Set while a run has its worker here. `recap` is what the worker is told after a compaction. */
  readonly run?: { readonly hidden: readonly string[]; readonly recap: string };
  /** It holds for as long as these files are unchanged. */
  readonly stamps: Readonly<Record<string, string>>;
}

/** The nearest folder that is still there, with links resolved. An agent may have removed the one that it is in. */
export function existingFolder(path: string): string {
  return existsSync(path) || dirname(path) === path ? realpathSync.native(path) : existingFolder(dirname(path));
}

/** The top of the worktree that a folder is in, as far as that shows without git. */
export function topOf(folder: string): string {
  for (let top = folder; ; top = dirname(top)) {
    if (existsSync(join(top, ".git"))) return top;
    if (dirname(top) === top) return folder;
  }
}

export function placePath(data: string, top: string): string {
  return join(data, "hooks/places", `${keyOf(top)}.json`);
}

export function compiledPlace(data: string, top: string): Place | undefined {
  const [place] = readLines<Place>(placePath(data, top));
  const holds =
    place?.format === PLACE_FORMAT && Object.entries(place.stamps).every(([path, stamp]) => stampOf(path) === stamp);
  return holds ? place : undefined;
}
