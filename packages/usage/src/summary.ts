import type { Thread } from "@surefoot/provider-bridge/transcripts";
import { type Call, eachCall, openLedger, type Reading } from "./ledger/ledger.js";
import type { Selection } from "./ledger/selection.js";
import type { Pricer } from "./prices.js";

export const GROUPINGS = ["day", "model", "agent", "conversation", "task", "folder", "length"] as const;
/** The most calls of a conversation in each row of `length`. */
const LENGTHS = [10, 30, 100, 300, 1000];
const QUARTER_HOUR_MS = 900_000;

export interface Row {
  /** `null` for the calls that have no model, task or folder. */
  readonly key: string | null;
  readonly conversations: number;
  readonly calls: number;
  /** Not cached. */
  readonly input: number;
  readonly output: number;
  readonly cacheRead: number;
  readonly cacheWrite: number;
  /** The share of all input that was read from the cache. */
  readonly cacheShare: number | null;
  /** Of the calls that have a price. `null` if none has. */
  readonly dollars: number | null;
  /** How many calls `dollars` leaves out. */
  readonly unpriced: number;
}

export interface Summary {
  readonly totals: Omit<Row, "key">;
  /** Days and lengths are in order, and the others costliest first. */
  readonly rows: readonly Row[];
  readonly byLength: readonly Row[];
  readonly leftOut: {
    readonly unpricedModels: readonly (string | null)[];
    /** What the agents in the totals do not write down. */
    readonly unrecorded: readonly { readonly agent: string; readonly calls: string }[];
  };
  readonly reading: Reading;
}

interface Options {
  readonly by: (typeof GROUPINGS)[number];
  readonly price: Pricer;
  taskOf?(cwd: string | null, at: number): string | null;
}

class Tally {
  readonly members = new Set<Tally>();
  calls = 0;
  input = 0;
  output = 0;
  cacheRead = 0;
  cacheWrite = 0;
  dollars = 0;
  unpriced = 0;

  add(tokens: Call["tokens"], calls: number, dollars: number, unpriced: number): void {
    this.calls += calls;
    this.input += tokens.input;
    this.output += tokens.output;
    this.cacheRead += tokens.cacheRead;
    this.cacheWrite += tokens.cacheWrite;
    this.dollars += dollars;
    this.unpriced += unpriced;
  }

  absorb(conversation: Tally): void {
    this.members.add(conversation);
    this.add(conversation, conversation.calls, conversation.dollars, conversation.unpriced);
  }

  figures(): Omit<Row, "key"> {
    const { calls, input, output, cacheRead, cacheWrite, unpriced } = this;
    const sent = input + cacheRead + cacheWrite;
    const dollars = unpriced === calls && calls > 0 ? null : Number(this.dollars.toFixed(9));
    return {
      conversations: this.members.size,
      calls,
      input,
      output,
      cacheRead,
      cacheWrite,
      cacheShare: sent ? cacheRead / sent : null,
      dollars,
      unpriced,
    };
  }
}

function tallyIn<Key>(tallies: Map<Key, Tally>, key: Key): Tally {
  const known = tallies.get(key);
  if (known) return known;
  const tally = new Tally();
  tallies.set(key, tally);
  return tally;
}

export function summarise(selection: Selection, options: Options): Summary {
  const { sources, reading } = openLedger(selection);
  const [groups, conversations] = [new Map<string | null, Tally>(), new Map<string, Tally>()];
  const [agents, unpricedModels, keyOf] = [new Set<string>(), new Set<string | null>(), keyer(options)];
  let [thread, conversation]: [Thread | undefined, Tally] = [undefined, new Tally()];
  eachCall(sources, selection, (call) => {
    if (call.thread !== thread) {
      [thread, conversation] = [call.thread, tallyIn(conversations, `${call.agent} ${call.thread.conversation}`)];
      agents.add(call.agent);
    }
    const [dollars, group] = [
      options.price(call.model, call.tokens, call.longWrites, call.at),
      tallyIn(groups, keyOf(call)),
    ];
    if (dollars === null) unpricedModels.add(call.model);
    group.members.add(conversation);
    group.add(call.tokens, 1, dollars ?? 0, dollars === null ? 1 : 0);
    conversation.add(call.tokens, 1, dollars ?? 0, dollars === null ? 1 : 0);
  });

  const [whole, lengths] = [new Tally(), new Map<string | null, Tally>()];
  for (const one of [...conversations.values()].sort((a, b) => a.calls - b.calls)) {
    whole.absorb(one);
    tallyIn(lengths, lengthOf(one.calls)).absorb(one);
  }
  const rowsOf = (tallies: typeof groups): Row[] => [...tallies].map(([key, tally]) => ({ key, ...tally.figures() }));
  const unrecorded = [...new Set(sources.map(({ scribe }) => scribe))].flatMap(({ id, unrecorded }) =>
    unrecorded && agents.has(id) ? { agent: id, calls: unrecorded } : [],
  );
  return {
    totals: whole.figures(),
    rows: options.by === "length" ? rowsOf(lengths) : rowsOf(groups).sort(options.by === "day" ? byKey : byCost),
    byLength: rowsOf(lengths),
    leftOut: { unpricedModels: [...unpricedModels].sort(), unrecorded },
    reading,
  };
}

const byKey = (a: Row, b: Row): number => ((a.key ?? "") < (b.key ?? "") ? -1 : 1);
const tokensOf = ({ input, output, cacheRead, cacheWrite }: Row): number => input + output + cacheRead + cacheWrite;
const byCost = (a: Row, b: Row): number =>
  (b.dollars ?? 0) - (a.dollars ?? 0) || tokensOf(b) - tokensOf(a) || byKey(a, b);

function lengthOf(calls: number): string {
  const at = LENGTHS.findIndex((most) => calls <= most);
  return at < 0 ? `over ${LENGTHS.at(-1)} calls` : `${(LENGTHS[at - 1] ?? 0) + 1} to ${LENGTHS[at]} calls`;
}

function keyer({ by, taskOf }: Options): (call: Call) => string | null {
  // Days are by this machine's time zone, and every zone is a whole number of quarter hours from UTC.
  const days = new Map<number, string>();
  const dayOf = ({ at }: Call): string => {
    const quarter = Math.floor(at / QUARTER_HOUR_MS);
    if (!days.has(quarter))
      days.set(quarter, new Date(at - new Date(at).getTimezoneOffset() * 60_000).toJSON()?.slice(0, 10));
    return days.get(quarter) ?? "";
  };
  const keyers: Record<typeof by, (call: Call) => string | null> = {
    day: dayOf,
    model: ({ model }) => model,
    agent: ({ agent }) => agent,
    conversation: ({ agent, thread }) => `${agent} ${thread.conversation}`,
    task: ({ thread, at }) => taskOf?.(thread.cwd, at) ?? null,
    folder: ({ thread }) => thread.cwd,
    length: () => null,
  };
  return keyers[by];
}
