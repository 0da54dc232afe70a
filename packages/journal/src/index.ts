export { type RestoreOptions, restoreJournal } from "./backup.js";
export type { Entry, Filter, NewEntry, Unsettled } from "./entry.js";
export { type Journal, type JournalOptions, openJournal } from "./journal.js";
export type { Lease } from "./lease.js";
export type { Ledger } from "./ledger.js";
