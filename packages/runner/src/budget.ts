import type { Entry, Ledger } from "@surefoot/journal";
import { type Books, settleLimits, type Task } from "@surefoot/tasks";
import type { Config, Limits } from "@surefoot/workspace";
import { LIMIT_NAMES } from "@surefoot/workspace/internal";

/** Where the config sets none. They are there to stop a runaway, and the first run of a task may ask for more. */
const DEFAULT_LIMITS: Limits = { minutes: 120, turns: 500 };

export interface Spend extends Required<Limits> {
  /** The turns whose tokens nobody reported, those that were estimated, and those that have no price. */
  readonly unreported: number;
  readonly estimated: number;
  readonly unpriced: number;
}

/** As it is shown: a sum that lacks a part is `null`. */
export interface Spent {
  readonly minutes: number;
  readonly turns: number;
  readonly tokens: number | null;
  readonly dollars: number | null;
  readonly estimated: boolean;
}

export interface Reached {
  readonly of: "task" | "day";
  readonly limit: keyof Limits;
  readonly message: string;
  /** In place of asking for more. */
  readonly hint?: string;
}

const sum = (entries: readonly Entry[], name: keyof Spend): number =>
  entries.reduce((total, { data }) => total + ((data as Partial<Spend>)[name] ?? 0), 0);

export function spentIn(all: readonly Entry[]): Spent {
  const entries = all.filter(({ kind }) => kind === "run.spent");
  const isCounted = sum(entries, "unreported") === 0;
  return {
    minutes: sum(entries, "minutes"),
    turns: sum(entries, "turns"),
    tokens: isCounted ? sum(entries, "tokens") : null,
    dollars: isCounted && sum(entries, "unpriced") === 0 ? sum(entries, "dollars") : null,
    estimated: sum(entries, "estimated") > 0,
  };
}

/** By this machine's clock and time zone. */
export function today(): { start: Date; name: string } {
  const start = new Date();
  start.setHours(0, 0, 0, 0);
  return { start, name: start.toLocaleDateString("sv") };
}

/** Every process writes what it spends to the journal, and reads the others' from there, so they share a day's limits. */
export class Budget {
  readonly #entries: Entry[] = [];
  readonly #own = new Set<number>();

  private constructor(
    private readonly ledger: Ledger,
    private readonly task: Task | null,
    readonly limits: Readonly<Record<Reached["of"], Limits>>,
    /** The gates that wait, because higher limits were asked for. */
    readonly gates: readonly string[],
  ) {}

  /** With no task, as for a planner, a task's limits hold for this process alone. */
  static async open(
    books: Books,
    { run }: Config,
    tree: string,
    task: Task | null,
    asked: Limits = {},
  ): Promise<Budget> {
    const day = await settleLimits(books, {
      subject: today().name,
      task: null,
      tree,
      first: run.day,
      wanted: () => run.day,
    });
    const first = { ...DEFAULT_LIMITS, ...asked, ...run.task };
    const lowest = Object.entries(asked).filter(([name, most]) => most < Object(first)[name]);
    const own = task
      ? await settleLimits(books, {
          subject: task.id,
          task: task.id,
          tree,
          first,
          wanted: (holding) => ({ ...holding, ...asked }),
        })
      : { limits: { ...first, ...Object.fromEntries(lowest) }, gate: null };
    return new Budget(
      books.journal,
      task,
      { task: own.limits, day: day.limits },
      [own.gate ?? [], day.gate ?? []].flat(),
    );
  }

  has(name: keyof Limits, of?: Reached["of"]): boolean {
    return (of ? [this.limits[of]] : Object.values(this.limits)).some((limits) => limits[name] !== undefined);
  }

  async add(data: Partial<Spend>): Promise<void> {
    const { seq } = await this.ledger.append({ kind: "run.spent", subject: this.task?.id, data });
    this.#own.add(seq);
  }

  /** How much of each limit is left. `minutes` have passed that are not written yet. */
  async left(minutes = 0): Promise<(Reached & { readonly left: number })[]> {
    const { start } = today();
    const since = new Date(Math.min(start.getTime(), Date.parse(this.task?.startedAt ?? "") || Infinity));
    const news = await this.ledger.entries({ kind: "run.spent", since, after: this.#entries.at(-1)?.seq });
    this.#entries.push(...news.filter(({ seq }) => seq > (this.#entries.at(-1)?.seq ?? 0)));
    const entries = {
      task: this.#entries.filter(({ subject, seq }) => (this.task ? subject === this.task.id : this.#own.has(seq))),
      day: this.#entries.filter(({ at }) => Date.parse(at) >= start.getTime()),
    };
    return (["task", "day"] as const).flatMap((of) =>
      LIMIT_NAMES.flatMap((limit) => {
        const [most, spent] = [this.limits[of][limit], sum(entries[of], limit) + (limit === "minutes" ? minutes : 0)];
        const message = `The ${of}'s limit on ${limit} is ${most}, and ${Number(spent.toFixed(limit === "dollars" ? 4 : 2))} are spent.`;
        return most === undefined ? [] : { of, limit, message, left: most - spent };
      }),
    );
  }

  async reached(minutes = 0): Promise<Reached | undefined> {
    return (await this.left(minutes)).find(({ left }) => left <= 0);
  }
}
