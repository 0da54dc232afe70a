import { statSync } from "node:fs";
import { join } from "node:path";
import { SurefootError } from "@surefoot/common";
import {
  type Config,
  commitTree,
  ensureDataFolder,
  loadConfig,
  type Workspace,
  workingTree,
} from "@surefoot/workspace";
import { createDatabase, isDamage, openDatabase } from "./store/database.js";
import { beginReading, endReading, loadPart } from "./store/reads.js";
import { type Sqlite, sqliteCode } from "./store/sqlite.js";
import { currentView, type Observed, type Reconciled } from "./update/reconcile.js";
import { createView, type IndexView } from "./view.js";

export type IndexProgress =
  | { readonly kind: "waiting" }
  | { readonly kind: "rebuilding"; readonly reason: string }
  | { readonly kind: "indexing"; readonly done: number; readonly total: number };

export interface IndexOptions {
  /** Look at this commit and its ancestors instead of the working tree. */
  commit?: string;
  /** Default: the repository's config file. */
  config?: Config;
  /** Threads to parse on. Default: one for each core, up to eight. */
  workers?: number;
  /** Throw `INDEX_COLD`, and do nothing, if the index has never seen more than this many of the paths. */
  maxUnseen?: number;
  onProgress?: (progress: IndexProgress) => void;
  signal?: AbortSignal;
}

/**
 * Brings the index up to date with the working tree, and calls `use` with a view of it. Any number of processes may
 * do so at once: one writes, and the others wait for it. A damaged index is rebuilt, in which case `use` is called
 * again, so it should only read.
 */
export async function withIndex<T>(
  workspace: Workspace,
  use: (view: IndexView) => T | Promise<T>,
  options: IndexOptions = {},
): Promise<T> {
  const config = options.config ?? (await loadConfig(workspace)).config;
  const path = join(ensureDataFolder(workspace, "index"), "index.db");
  const look = (): Promise<Observed> => observe(workspace, config, options);
  let damaged: string | undefined;
  for (let attempt = 1; ; attempt++) {
    const session = new Session(path, options, look);
    try {
      const { db, seen, state } = await session.open(damaged);
      return await use(createView(db, seen, state, config));
    } catch (error) {
      if (!isDamage(error) || attempt === 3) throw explain(error, path);
      options.onProgress?.({ kind: "rebuilding", reason: (error as Error).message });
      damaged = session.file;
    } finally {
      session.close();
    }
  }
}

export async function observe(workspace: Workspace, config: Config, options: IndexOptions): Promise<Observed> {
  const { commit, workers, signal } = options;
  const tree = commit === undefined ? workingTree(workspace) : await commitTree(workspace, commit);
  const [entries, head] = await Promise.all([tree.list(), tree.head()]);
  const onProgress = (done: number, total: number): void => options.onProgress?.({ kind: "indexing", done, total });
  const name = commit === undefined ? workspace.root : "commit";
  return { workspace, tree, name, entries, head, settings: config.index, workers, signal, onProgress };
}

interface Opened {
  readonly db: Sqlite;
  readonly seen: Observed;
  readonly state: Reconciled;
}

/** One connection to the index, left in a read transaction on an up-to-date view. */
class Session {
  /** Which file was opened, so that of several processes that find it damaged, only the first replaces it. */
  file: string | undefined;
  #db: Sqlite | undefined;

  constructor(
    private readonly path: string,
    private readonly options: IndexOptions,
    private readonly look: () => Promise<Observed>,
  ) {}

  async open(damaged: string | undefined): Promise<Opened> {
    let seen = await this.look();
    const reader = this.#connect(damaged);
    if (reader) {
      beginReading(reader);
      const state = currentView(reader, seen);
      if (state) return { db: reader, seen, state };
      endReading(reader);
    }
    this.#refuseCold(reader, seen);
    const [{ withLock }, { updateView }] = await Promise.all([import("./store/lock.js"), import("./update/update.js")]);
    const onWait = (): void => this.options.onProgress?.({ kind: "waiting" });
    return withLock(join(this.path, "../writer.lock"), { onWait, signal: this.options.signal }, async (waited) => {
      if (waited) seen = await this.look();
      if (identify(this.path) !== this.file) this.close();
      this.#db ??= this.#connect(damaged) ?? createDatabase(this.path);
      this.file = identify(this.path);
      const state = await updateView(this.#db, seen);
      beginReading(this.#db);
      return { db: this.#db, seen, state };
    });
  }

  close(): void {
    this.#db?.close();
    this.#db = undefined;
  }

  #refuseCold(reader: Sqlite | undefined, { name, entries }: Observed): void {
    if (this.options.maxUnseen === undefined) return;
    const known = new Set(reader && loadPart(reader, name, "files")?.rows.map(({ path }) => path));
    if (entries.filter(({ path }) => !known.has(path)).length <= this.options.maxUnseen) return;
    throw new SurefootError("INDEX_COLD", "The index is not built yet.", { hint: "Run `surefoot index`." });
  }

  #connect(damaged: string | undefined): Sqlite | undefined {
    this.file = identify(this.path);
    this.#db = this.file === damaged ? undefined : openDatabase(this.path);
    return this.#db;
  }
}

function identify(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.birthtimeMs}`;
}

function explain(error: unknown, path: string): unknown {
  if (!sqliteCode(error) && !isDamage(error)) return error;
  return new SurefootError("INDEX_UNAVAILABLE", `Cannot use the index at ${path}: ${(error as Error).message}.`, {
    hint: "Check that its disk has room and can be written to, or name another folder with --data <dir>.",
    cause: error,
  });
}
