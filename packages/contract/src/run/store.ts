import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SurefootError } from "@surefoot/common";
import { ensureDataFolder, type Workspace } from "@surefoot/workspace";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";
import { digest } from "../digest.js";
import { entriesIn } from "./machine.js";
import type { Run } from "./run.js";

/** Where the log with this hash is, unless `gc` has trimmed it. */
export function logPath({ dataFolder }: Workspace, sha256: string): string {
  return join(dataFolder, "activity/logs", `${sha256}.log`);
}

/** Every run is kept beside the earlier ones of the same thing, so that a retry cannot erase a failure. */
export class RunStore {
  readonly #folder: string;

  constructor(private readonly workspace: Workspace) {
    this.#folder = ensureDataFolder(workspace, "activity/runs");
  }

  /** Oldest first. */
  runs(key: string): Run[] {
    const names = entriesIn(join(this.#folder, key))
      .map(({ name }) => name)
      .filter((name) => name.endsWith(".json"));
    return names.sort().flatMap((name) => {
      try {
        return [JSON.parse(readFileSync(join(this.#folder, key, name), "utf8"))];
      } catch {
        return [];
      }
    });
  }

  add(key: string, run: Run): void {
    store(join(this.#folder, key, `${Date.now()}-${randomUUID()}.json`), JSON.stringify(run));
  }

  /** Returns its hash. */
  addLog(text: string): string {
    const path = logPath(this.workspace, digest(text));
    if (!existsSync(path)) store(path, text);
    return digest(text);
  }
}

function store(path: string, text: string): void {
  try {
    writeWhole(path, text);
  } catch (cause) {
    throw new SurefootError(
      "DATA_UNWRITABLE",
      `Cannot write to ${dirname(path)} (${(cause as NodeJS.ErrnoException).code}).`,
      {
        hint: "Make room on its disk. `surefoot gc` shows what Surefoot can free. No earlier record is lost.",
        cause,
      },
    );
  }
}
