import { existsSync } from "node:fs";
import { join } from "node:path";
import { SurefootError } from "@surefoot/common";
import { loadConfig, openWorkspace, parseConfig, type Workspace } from "@surefoot/workspace";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";
import { stampOf } from "./files.js";
import { PLACE_FORMAT, type Place, placePath } from "./place.js";

const JOURNAL_WAIT_MS = 1500;

/** Throws `BAD_CONFIG`. A journal that cannot be read, or a data folder that cannot be written, goes to `onFailure`. */
export async function compilePlace(
  data: string,
  top: string,
  onFailure: (error: unknown) => void,
  known?: Workspace,
): Promise<Place> {
  const workspace = known ?? (await openWorkspace(top, { data }).catch(unlessNoProject));
  const { root = top, dataFolder = join(data, "hooks/elsewhere") } = workspace ?? {};
  const journal = join(dataFolder, "journal/journal.db");
  const id = join(workspace?.git?.commonDir ?? join(top, ".git"), "surefoot-id");
  const watched = [
    id,
    journal,
    `${journal}-wal`,
    ...["", "/config.yaml", "/config.yml"].map((name) => `${root}/.surefoot${name}`),
  ];
  // Before the reading, so that a change during it is seen next time.
  const stamps = Object.fromEntries(watched.map((path) => [path, stampOf(path)]));
  const { config, file } = workspace ? await loadConfig(workspace) : { config: await parseConfig("", ""), file: null };
  if (file) stamps[join(root, file)] ??= stampOf(join(root, file));
  const place: Place = { format: PLACE_FORMAT, root, dataFolder, workspace, config, task: null, notes: [], stamps };
  let whole = place;
  try {
    if (workspace && existsSync(journal)) whole = { ...place, ...(await fromJournal(workspace)) };
    writeWhole(placePath(data, top), JSON.stringify(whole));
  } catch (error) {
    onFailure(error);
  }
  return whole;
}

function unlessNoProject(error: unknown): null {
  if (error instanceof SurefootError && error.code === "NOT_A_PROJECT") return null;
  throw error;
}

async function fromJournal(workspace: Workspace): Promise<Pick<Place, "task" | "notes">> {
  const { listNotes, openTask, withBooks } = await import("@surefoot/tasks");
  const reading = withBooks(workspace, async (books) => {
    const task = await openTask(books);
    return { task: task ? { id: task.id, scope: task.scope } : null, notes: await listNotes(books) };
  });
  const locked = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error("The journal is locked by another process.")), JOURNAL_WAIT_MS).unref();
  });
  return Promise.race([reading, locked]);
}
