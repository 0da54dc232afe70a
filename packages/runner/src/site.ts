// Where a worker works, and what it is kept from there.
import { existsSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { SurefootError } from "@surefoot/common";
import { isInside } from "@surefoot/common/internal";
import { digest } from "@surefoot/contract/internal";
import { type Host, stopWatching } from "@surefoot/hooks/run";
import { giveBack } from "@surefoot/provider-bridge/internal/drivers";
import { type Fence, marked, moved, stopMarked } from "@surefoot/sandbox/internal";
import type { Books } from "@surefoot/tasks";

export interface Site {
  /** For a task, git's name for its worktree. */
  readonly name: string;
  readonly root: string;
  /** For the agent's settings. It outlives a kill, so that what was borrowed can be given back. */
  readonly scratch: string;
  /** Every process that is started for it has this in its environment. */
  readonly mark: string;
}

/** Not under `repositories`, which the guard keeps agents out of. */
function sitesFolder({ data }: Host): string {
  const folder = join(data, "worktrees");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return realpathSync.native(folder);
}

export function siteOf({ workspace }: Books, host: Host, name: string): Site {
  const folder = join(sitesFolder(host), workspace.id.slice(0, 12));
  const root = join(folder, name);
  return { name, root, scratch: join(folder, ".scratch", name), mark: digest(root).slice(0, 32) };
}

/** A worker could otherwise start runs under a config of its own. Throws `INSIDE_A_RUN`. */
export function refuseInside({ workspace }: Books, host: Host): void {
  if (!isInside(workspace.root, sitesFolder(host))) return;
  throw new SurefootError("INSIDE_A_RUN", `${workspace.root} is a task's own worktree.`, {
    hint: "Run this from your checkout.",
  });
}

/** Ends all that a worker has left behind, but for its files. Gives how many processes that was. */
export function vacate(site: Site, host: Host): number {
  const stopped = stopMarked(site.mark);
  giveBack(site.scratch);
  stopWatching(host, site.root);
  rmSync(site.scratch, { recursive: true, force: true });
  return stopped;
}

/** The user's environment, with what pointed at the checkout's dependencies pointing at the site's. */
export function environmentAt(site: Site, { workspace }: Books, { env, data }: Host): NodeJS.ProcessEnv {
  const own = (path: string): string => {
    const there = isInside(path, workspace.root) ? moved(path, workspace.root, site.root) : path;
    return existsSync(there) ? there : path;
  };
  const entries = Object.entries(env).flatMap(([name, value = ""]) => {
    if (/^(SUREFOOT_MODEL_KEY|GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)|OLDPWD|INIT_CWD)$/.test(name)) return [];
    const isPaths = /^(PATH|VIRTUAL_ENV|CONDA_PREFIX|PYTHONPATH|NODE_PATH)$/.test(name);
    return [[name, isPaths ? value.split(delimiter).map(own).join(delimiter) : value]];
  });
  return { ...Object.fromEntries(entries), SUREFOOT_DATA: data, ...marked(site.mark) };
}

/** It can commit on its own detached head, but cannot move a branch, or change the repository's config or hooks. */
export function fenceAround(
  site: Site,
  { workspace }: Books,
  host: Host,
  hidden: readonly string[],
  mayWrite: boolean,
): Fence {
  const { root, dataFolder } = workspace;
  const common = workspace.git?.commonDir ?? root;
  const own = [site.root, join(common, "objects"), join(common, "lfs"), join(common, "worktrees", site.name)];
  const records = ["journal", "keys", "activity/runs", "activity/logs"].map((name) => join(dataFolder, name));
  for (const folder of records) mkdirSync(folder, { recursive: true, mode: 0o700 });
  return {
    readOnly: [root, common, sitesFolder(host)],
    writable: [host.data, site.scratch, ...(mayWrite ? own : [])],
    hidden: [...hidden, ...records],
  };
}
