import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SurefootError } from "@surefoot/common";
import envPaths from "env-paths";
import type { Workspace } from "./workspace.js";

/** The platform's place for Surefoot's data, such as `~/.local/share/surefoot`. */
export function defaultDataFolder(): string {
  return envPaths("surefoot", { suffix: "" }).data;
}

/** Creates `name` inside the repository's data folder, for its owner alone, and returns its path. */
export function ensureDataFolder(workspace: Workspace, name: string): string {
  const folder = join(workspace.dataFolder, name);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    // Keeps the data out of git's sight, and so out of the index, when it lies inside a repository.
    const ignore = join(workspace.dataFolder, ".gitignore");
    if (!existsSync(ignore)) writeFileSync(ignore, "*\n");
    return folder;
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code;
    throw new SurefootError("DATA_UNWRITABLE", `Cannot write to the data folder ${workspace.dataFolder} (${reason}).`, {
      hint: "Name a folder you can write to with --data <dir> or SUREFOOT_DATA. An agent's sandbox may be the cause.",
      cause,
    });
  }
}

/** The file appears whole or not at all, for its owner alone. `flush` has it on the disk by then. */
export function writeWhole(path: string, content: string | Uint8Array, { mode = 0o600, flush = false } = {}): void {
  // Threads share a process id.
  const draft = `${path}.${process.pid}-${Math.random().toString(36).slice(2)}`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(draft, content, { mode, flush });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
