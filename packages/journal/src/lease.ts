import { createHash } from "node:crypto";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { isBusy } from "./database.js";

export interface Lease {
  release(): void;
}

/**
 * A lease is SQLite's lock on an empty file. The system ends it with its holder, so no process id is ever compared,
 * and neither a recycled one nor another container's can pass for the holder.
 */
export class Leases {
  /** Keeps each lock from the garbage collector, which would release it. */
  readonly #held = new Set<Lease>();

  constructor(private readonly folder: string) {}

  take(name: string): Lease | undefined {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    const holder = this.#lock(name, "pragma journal_mode = memory; begin exclusive");
    if (!holder) return undefined;
    const lease: Lease = { release: () => void (this.#held.delete(lease) && holder.close()) };
    this.#held.add(lease);
    return lease;
  }

  /** This only reads, so two that ask at once do not see each other as the holder. */
  isHeld(name: string): boolean {
    return existsSync(this.#path(name)) && !this.#lock(name, "select * from sqlite_schema")?.close();
  }

  /** Only for a name that is never taken again: otherwise two could lock two files of one name. */
  forget(name: string): void {
    rmSync(this.#path(name), { force: true });
  }

  releaseAll(): void {
    for (const lease of this.#held) lease.release();
  }

  #lock(name: string, statement: string): Database.Database | undefined {
    const holder = new Database(this.#path(name), { timeout: 0 });
    try {
      return holder.exec(statement);
    } catch (error) {
      holder.close();
      if (isBusy(error)) return undefined;
      throw error;
    }
  }

  #path(name: string): string {
    return join(this.folder, createHash("sha256").update(name).digest("hex").slice(0, 32));
  }
}
