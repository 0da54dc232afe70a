import type { Generated } from "kysely";
import type { Entry } from "./entry.js";

/** "SFJL", in the file's header. */
export const APPLICATION_ID = 0x53464a4c;

/** A journal's `user_version` is how many of these it has had. Add to the list, and never edit a released one. */
export const MIGRATIONS: readonly string[] = [
  `create table entries (
     seq integer primary key, at text not null, kind text not null, subject text, phase text not null,
     intent integer unique references entries, lease text, data text not null) strict;
   create index entriesByKind on entries (kind, subject);
   create index entriesBySubject on entries (subject);
   create index intents on entries (seq) where phase = 'intent';
   create table attachments (sha256 text primary key, content blob not null) strict;
   create trigger entriesAreNotChanged before update on entries begin select raise(abort, 'append only'); end;
   create trigger entriesAreNotRemoved before delete on entries begin select raise(abort, 'append only'); end;`,
];

export interface Tables {
  entries: {
    seq: Generated<number>;
    at: string;
    kind: string;
    subject: string | null;
    phase: Entry["phase"];
    intent: number | null;
    /** For an intent, the lease that its writer holds until the outcome is written. */
    lease: string | null;
    data: string;
  };
  attachments: { sha256: string; content: Buffer };
}
