import { statSync } from "node:fs";
import { join } from "node:path";
import { SurefootError } from "@surefoot/common";
import type { IndexOptions } from "./options.js";
import { createDatabase, openDatabase } from "./store/database.js";
import { beginReading, endReading, loadPart, withoutUses } from "./store/reads.js";
import type { Sqlite } from "./store/sqlite.js";
import { isCurrent, loadView, type Observed, type Reconciled } from "./update/reconcile.js";

export interface Opened {
  readonly db: Sqlite;
  readonly seen: Observed;
  readonly state: Reconciled;
}

type Wishes = IndexOptions & { readonly needsUses: boolean };

/** One connection to the index, which `open` leaves in a read transaction on an up-to-date view. */
export class Session {
  #db: Sqlite | undefined;
  /** Which file was opened, so that of several processes that find it damaged, only the first replaces it. */
  #file: string | undefined;
  #damaged: string | undefined;
  /** The view that was read last. It holds until any connection writes. */
  #kept: { readonly key: string; readonly state: Reconciled | undefined } | undefined;

  constructor(private readonly path: string) {}

  async open(look: () => Promise<Observed>, wishes: Wishes): Promise<Opened> {
    let seen = await look();
    const reader = this.#connect();
    if (reader) {
      beginReading(reader);
      const state = this.#stored(reader, seen.name);
      if (state && isCurrent(state, seen) && !(wishes.needsUses && withoutUses(reader, state.files.rows).length > 0))
        return { db: reader, seen, state };
      endReading(reader);
    }
    refuseCold(reader, seen, wishes);
    const [{ withLock }, { updateView }] = await Promise.all([import("./store/lock.js"), import("./update/update.js")]);
    const onWait = (): void => wishes.onProgress?.({ kind: "waiting" });
    return withLock(join(this.path, "../writer.lock"), { onWait, signal: wishes.signal }, async (waited) => {
      if (waited) seen = await look();
      const db = this.#connect() ?? createDatabase(this.path);
      [this.#db, this.#file, this.#kept] = [db, identify(this.path), undefined];
      const state = await updateView(db, seen);
      const unread = wishes.needsUses ? withoutUses(db, state.files.rows) : [];
      if (unread.length > 0) await (await import("./update/uses.js")).addUses(db, seen, unread);
      beginReading(db);
      return { db, seen, state };
    });
  }

  /** Ends the read transaction, which would keep the write-ahead log from being emptied. */
  rest(): void {
    if (this.#db?.inTransaction) this.#db.exec("rollback");
  }

  /** Has the next `open` replace the file. */
  condemn(): void {
    this.#damaged = this.#file;
    this.close();
  }

  close(): void {
    this.#db?.close();
    [this.#db, this.#kept] = [undefined, undefined];
  }

  #stored(db: Sqlite, name: string): Reconciled | undefined {
    const key = `${db.pragma("data_version", { simple: true })} ${name}`;
    if (this.#kept?.key !== key) this.#kept = { key, state: loadView(db, name) };
    return this.#kept.state;
  }

  #connect(): Sqlite | undefined {
    const file = identify(this.path);
    if (file !== this.#file) this.close();
    this.#file = file;
    this.#db ??= file === this.#damaged ? undefined : openDatabase(this.path);
    return this.#db;
  }
}

function refuseCold(reader: Sqlite | undefined, { name, entries }: Observed, { maxUnseen }: Wishes): void {
  if (maxUnseen === undefined) return;
  const known = new Set(reader && loadPart(reader, name, "files")?.rows.map(({ path }) => path));
  if (entries.filter(({ path }) => !known.has(path)).length <= maxUnseen) return;
  throw new SurefootError("INDEX_COLD", "The index is not built yet.", { hint: "Run `surefoot index`." });
}

function identify(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.birthtimeMs}`;
}
