export interface NewEntry<Data = unknown> {
  /** The caller's name for this sort of entry. */
  readonly kind: string;
  /** What it is about, to look it up by. */
  readonly subject?: string | null;
  /** Anything that JSON can hold. */
  readonly data: Data;
}

/** One line of the journal. It is never changed or removed. */
export interface Entry<Data = unknown> extends NewEntry<Data> {
  /** From 1, in the order written. */
  readonly seq: number;
  /** RFC 3339, in UTC. */
  readonly at: string;
  readonly subject: string | null;
  /** An `event` has happened. An `intent` is about to, and its `outcome` says how it went. */
  readonly phase: "event" | "intent" | "outcome";
  /** For an outcome, the `seq` of its intent. */
  readonly intent: number | null;
}

export interface Filter {
  readonly kind?: string | readonly string[];
  readonly subject?: string;
  /** Only those after this `seq`. */
  readonly after?: number;
  /** Only those written at this time or later. */
  readonly since?: Date;
  /** Only this many of the newest. */
  readonly last?: number;
}

/** An intent with no outcome. It is `uncertain` once its writer has gone: the act may or may not have happened. */
export interface Unsettled {
  readonly intent: Entry;
  readonly state: "running" | "uncertain";
}
