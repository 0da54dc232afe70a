import { readFileSync } from "node:fs";
import { join } from "node:path";
import { keyOf } from "@surefoot/common/internal";
import { ensureDataFolder, type Workspace } from "@surefoot/workspace";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";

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
      writeWhole(path, JSON.stringify(value));
    },
  };
}
