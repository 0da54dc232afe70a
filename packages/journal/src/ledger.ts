import { createHash } from "node:crypto";
import type { Kysely, Selectable } from "kysely";
import type { Entry, Filter, NewEntry } from "./entry.js";
import type { Tables } from "./schema.js";

/** What can be done both to a journal and inside one of its transactions. */
export interface Ledger {
  /** Records something that has happened. */
  append<Data>(entry: NewEntry<Data>): Promise<Entry<Data>>;
  /** Records how an intent went. An intent has one outcome: a second gives `undefined`, and writes nothing. */
  settle<Data>(intent: Entry, data: Data): Promise<Entry<Data> | undefined>;
  /** Oldest first. `Data` is the caller's word for what it wrote. */
  entries<Data = unknown>(filter?: Filter): Promise<Entry<Data>[]>;
  /** Keeps bytes for good, and returns their SHA-256. */
  attach(content: Uint8Array): Promise<string>;
  attachment(sha256: string): Promise<Uint8Array | undefined>;
}

type Row = Selectable<Tables["entries"]>;

export const sha256Of = (content: Uint8Array): string => createHash("sha256").update(content).digest("hex");

export function toEntry<Data>({ lease: _, data, ...row }: Row): Entry<Data> {
  return { ...row, data: JSON.parse(data) };
}

export class Statements implements Ledger {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly now: () => Date,
  ) {}

  append<Data>(entry: NewEntry<Data>): Promise<Entry<Data>> {
    return this.#insert(entry, { phase: "event" });
  }

  intend<Data>(entry: NewEntry<Data>, lease: string): Promise<Entry<Data>> {
    return this.#insert(entry, { phase: "intent", lease });
  }

  async settle<Data>({ seq, kind, subject }: Entry, data: Data): Promise<Entry<Data> | undefined> {
    const earlier = await this.db.selectFrom("entries").select("seq").where("intent", "=", seq).executeTakeFirst();
    return earlier ? undefined : this.#insert({ kind, subject, data }, { phase: "outcome", intent: seq });
  }

  async entries<Data>({ kind, subject, after, since, last }: Filter = {}): Promise<Entry<Data>[]> {
    let query = this.db.selectFrom("entries").selectAll().orderBy("seq", "desc");
    if (kind !== undefined) query = query.where("kind", "in", [kind].flat());
    if (subject !== undefined) query = query.where("subject", "=", subject);
    if (after !== undefined) query = query.where("seq", ">", after);
    if (since !== undefined) query = query.where("at", ">=", since.toISOString());
    return (await query.limit(last ?? -1).execute()).reverse().map(toEntry<Data>);
  }

  openIntents(): Promise<Row[]> {
    return this.db
      .selectFrom("entries as intent")
      .leftJoin("entries as outcome", "outcome.intent", "intent.seq")
      .selectAll("intent")
      .where("intent.phase", "=", "intent")
      .where("outcome.seq", "is", null)
      .orderBy("intent.seq")
      .execute();
  }

  async attach(content: Uint8Array): Promise<string> {
    const row = { sha256: sha256Of(content), content: Buffer.from(content) };
    await this.db.insertInto("attachments").orIgnore().values(row).execute();
    return row.sha256;
  }

  async attachment(sha256: string): Promise<Uint8Array | undefined> {
    const row = await this.db
      .selectFrom("attachments")
      .select("content")
      .where("sha256", "=", sha256)
      .executeTakeFirst();
    return row?.content;
  }

  async #insert<Data>(
    { kind, subject = null, data }: NewEntry<Data>,
    place: Pick<Row, "phase"> & Partial<Pick<Row, "intent" | "lease">>,
  ): Promise<Entry<Data>> {
    const row = { at: this.now().toISOString(), kind, subject, data: JSON.stringify(data ?? null), ...place };
    return toEntry(await this.db.insertInto("entries").values(row).returningAll().executeTakeFirstOrThrow());
  }
}
