import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { keyOf } from "@surefoot/common";
import { ensureDataFolder, type Workspace } from "@surefoot/workspace";

/** A value for one worktree that a scan can make again, so one that is lost or damaged is as good as none. */
export function kept<Value>(
  workspace: Workspace,
  name: string,
): { read(): Value | undefined; write(value: Value): void } {
  const path = join(ensureDataFolder(workspace, "scan"), `${name}-${keyOf(workspace.root)}.json`);
  return {
    read() {
      try {
        return JSON.parse(readFileSync(path, "utf8"));
      } catch {
        return undefined;
      }
    },
    write(value) {
      writeFileSync(`${path}.${process.pid}`, JSON.stringify(value), { mode: 0o600 });
      renameSync(`${path}.${process.pid}`, path);
    },
  };
}
