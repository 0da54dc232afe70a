import { randomUUID } from "node:crypto";
import { takingTurns } from "@surefoot/common/internal";
import { Kysely, SqliteDialect } from "kysely";
import { writeBackup } from "./backup.js";
import { explain, openDatabase, patiently, type Sqlite } from "./database.js";
import type { Entry, NewEntry, Unsettled } from "./entry.js";
import { type Lease, Leases } from "./lease.js";
import { type Ledger, Statements, toEntry } from "./ledger.js";
import type { Tables } from "./schema.js";

export interface JournalOptions {
  now?: () => Date;
}

/** An append-only log that any number of processes may write at once. A write is on disk when its promise resolves. */
export interface Journal extends Ledger {
  /** Runs `work` as the only writer. All of its writes are kept, or none. It must use its argument, not the journal. */
  transaction<T>(work: (ledger: Ledger) => Promise<T>): Promise<T>;
  /**
   * Writes an intent, runs `act`, and writes the outcome: `{ done: true }`, or `{ done: false, error }` if it throws.
   * `act` may settle the intent itself, to say more or to do so in one transaction with its results.
   */
  perform<T>(entry: NewEntry, act: (intent: Entry) => Promise<T>): Promise<T>;
  unsettled(): Promise<Unsettled[]>;
  /** Takes the lease of this name until it is released or the process ends. `undefined` if another holds it. */
  lease(name: string): Lease | undefined;
  /** Writes a consistent copy to a new file, while others go on writing. */
  backup(path: string): Promise<void>;
  close(): Promise<void>;
}

/**
 * Opens the journal at `path`, creating it if need be. Throws `NEWER_DATA`, `NOT_A_JOURNAL`, `JOURNAL_DAMAGED` or
 * `JOURNAL_UNAVAILABLE`.
 */
export async function openJournal(path: string, { now = () => new Date() }: JournalOptions = {}): Promise<Journal> {
  const sqlite = await openDatabase(path).catch((error) => Promise.reject(explain(error, path)));
  const statements = new Statements(new Kysely<Tables>({ dialect: new SqliteDialect({ database: sqlite }) }), now);
  const leases = new Leases(`${path}.leases`);
  // One connection holds one transaction, so calls take turns.
  const turns = takingTurns();
  const inTurn = <T>(work: () => Promise<T>): Promise<T> =>
    turns(work).catch((error) => Promise.reject(explain(error, path)));
  const read = <T>(work: () => Promise<T>): Promise<T> => inTurn(() => patiently(work));
  const transaction = <T>(work: (ledger: Statements) => Promise<T>): Promise<T> =>
    inTurn(() => asWriter(sqlite, () => work(statements)));

  const journal: Journal = {
    transaction,
    append: (entry) => transaction((ledger) => ledger.append(entry)),
    settle: (intent, data) => transaction((ledger) => ledger.settle(intent, data)),
    attach: (content) => transaction((ledger) => ledger.attach(content)),
    entries: (filter) => read(() => statements.entries(filter)),
    attachment: (sha256) => read(() => statements.attachment(sha256)),
    async perform(entry, act) {
      const name = randomUUID();
      const lease = await inTurn(async () => leases.take(name));
      let intent: Entry | undefined;
      try {
        intent = await transaction((ledger) => ledger.intend(entry, name));
        const result = await act(intent).catch(async (error) => {
          // If this fails too, the intent reads as uncertain, and the first error is the one worth reporting.
          if (intent) await journal.settle(intent, { done: false, error: error?.code ?? "INTERNAL" }).catch(() => {});
          throw error;
        });
        await journal.settle(intent, { done: true });
        return result;
      } finally {
        lease?.release();
        leases.forget(name);
      }
    },
    // As the writer, so that no intent gets its outcome and drops its lease between the two looks.
    unsettled: () =>
      transaction(async (ledger) =>
        (await ledger.openIntents()).map((row) => ({
          intent: toEntry(row),
          state: leases.isHeld(row.lease ?? "") ? "running" : "uncertain",
        })),
      ),
    lease: (name) => leases.take(name),
    backup: (to) => read(async () => writeBackup(sqlite, to)),
    close: () =>
      inTurn(async () => {
        leases.releaseAll();
        sqlite.close();
      }),
  };
  return journal;
}

async function asWriter<T>(sqlite: Sqlite, work: () => Promise<T>): Promise<T> {
  await patiently(() => sqlite.exec("begin immediate"));
  try {
    const result = await work();
    sqlite.exec("commit");
    return result;
  } finally {
    if (sqlite.inTransaction) sqlite.exec("rollback");
  }
}
