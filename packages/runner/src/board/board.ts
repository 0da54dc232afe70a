import { SurefootError } from "@surefoot/common";
import type { Entry } from "@surefoot/journal";
import { type Books, GATE_KINDS, type Gate, limitsOf, listGates, TASK_KINDS, type VerdictEntry } from "@surefoot/tasks";
import { type Limits, loadConfig } from "@surefoot/workspace";
import { type Spent, spentIn, today } from "../budget.js";
import { type Group, groupOf, rowOf, type TaskRow } from "./rows.js";

const KINDS = [...new Set([...TASK_KINDS, ...GATE_KINDS, "run", "run.applied", "verify"])];
/** A process that dies writes nothing, so those that were at work are looked for this often. */
const LOOK_MS = 1000;

export interface VerdictRow extends VerdictEntry {
  readonly at: string;
  readonly title: string | null;
}

/** A repository's tasks, verdicts and gates. It follows the journal, so reading it costs the same however long that is. */
export class Board {
  /** Newest first, as are the tasks and the gates. */
  verdicts: readonly VerdictRow[] = [];
  tasks: Record<Group | "all", readonly TaskRow[]> = { all: [], active: [], waiting: [], done: [], closed: [] };
  gates: Record<"open" | "all", readonly Gate[]> = { open: [], all: [] };
  /** Why the gates are not known: a decision's signature does not check. */
  problem: string | null = null;
  /** The runs and verifications whose processes are alive. */
  running: readonly Entry[] = [];

  readonly #entries = new Map<string, Entry[]>();
  readonly #rows = new Map<string, TaskRow>();
  readonly #unsettled = new Map<number, Entry>();
  #day = { name: "", entries: [] as Entry[], spent: spentIn([]) };
  #last: Entry | undefined;
  #lookedAt = 0;

  constructor(readonly books: Books) {}

  /** Changes whenever anything here does. */
  get version(): string {
    return `${this.#last?.seq ?? 0}.${this.running.length}.${this.#day.name}`;
  }

  task(id: string): TaskRow | undefined {
    return this.#rows.get(id);
  }

  /** What Surefoot's own workers have spent today, and may. `problem` is why the limits are not known. */
  async day(): Promise<{ spent: Spent; limits: Limits; problem: string | null }> {
    const [{ journal, workspace }, { name, spent }] = [this.books, this.#day];
    try {
      const limits = (await limitsOf(journal, name))?.data ?? (await loadConfig(workspace)).config.run.day;
      return { spent, limits, problem: null };
    } catch (error) {
      if (!(error instanceof SurefootError && error.code === "BAD_CONFIG")) throw error;
      return { spent, limits: {}, problem: error.message };
    }
  }

  /** Calls must take turns. `false` if the journal is no longer the one that it has followed, as after a restore. Make a new board then. */
  async catchUp(): Promise<boolean> {
    const { journal } = this.books;
    const known = this.#last;
    const [first, ...rest] = await journal.entries(known ? { after: known.seq - 1 } : { last: 1 });
    if (known && first?.at !== known.at) return false;
    this.#last = rest.at(-1) ?? first;
    const upToLast = (entries: Entry[]): Entry[] => entries.filter(({ seq }) => seq <= (this.#last?.seq ?? 0));
    const news = known ? rest : upToLast(await journal.entries({ kind: KINDS }));

    const { name, start } = today();
    const isSameDay = known && name === this.#day.name;
    const spends = isSameDay ? news : upToLast(await journal.entries({ kind: "run.spent", since: start }));
    if (!isSameDay || spends.length > 0) {
      const entries = (isSameDay ? this.#day.entries : []).concat(spends.filter(({ kind }) => kind === "run.spent"));
      this.#day = { name, entries, spent: spentIn(entries) };
    }

    const relevant = news.filter(({ kind }) => KINDS.includes(kind));
    for (const entry of relevant) this.#take(entry);
    const changed = [...relevant, ...(await this.#lookForRunning(relevant.length > 0))];
    if (relevant.some(({ kind }) => GATE_KINDS.includes(kind))) await this.#readGates();
    // Tasks can share a gate, and a decision names only one of them.
    const gated = relevant.some(({ kind }) => kind === "decision") ? this.tasks.waiting.map(({ id }) => id) : [];
    if (changed.length > 0) this.#arrange(new Set([...changed.map(({ subject }) => subject ?? ""), ...gated]));
    const verdicts = relevant.flatMap(({ kind, at, subject, data }) =>
      kind === "verdict" ? { ...(data as VerdictEntry), at, title: this.task(subject ?? "")?.title ?? null } : [],
    );
    if (verdicts.length > 0) this.verdicts = [...verdicts.reverse(), ...this.verdicts];
    return true;
  }

  #take(entry: Entry): void {
    const { subject, phase, seq, intent } = entry;
    const own = this.#entries.get(subject ?? "") ?? [];
    own.push(entry);
    if (subject) this.#entries.set(subject, own);
    if (phase === "intent") this.#unsettled.set(seq, entry);
    if (intent) this.#unsettled.delete(intent);
  }

  /** Gives those that have died since the last look. */
  async #lookForRunning(hasNews: boolean): Promise<Entry[]> {
    if (!hasNews && Date.now() - this.#lookedAt < LOOK_MS) return [];
    this.#lookedAt = Date.now();
    const open = this.#unsettled.size > 0 ? await this.books.journal.unsettled() : [];
    const dead = open.flatMap(({ intent, state }) =>
      state === "uncertain" && this.#unsettled.delete(intent.seq) ? intent : [],
    );
    this.running = [...this.#unsettled.values()];
    return dead;
  }

  async #readGates(): Promise<void> {
    this.problem = null;
    const all = await listGates(this.books).catch((error): Gate[] => {
      if (error.code !== "CHAIN_BROKEN") throw error;
      this.problem = error.message;
      return [];
    });
    this.gates = { all: all.reverse(), open: all.filter(({ state }) => state === "open") };
  }

  #arrange(subjects: ReadonlySet<string>): void {
    const approved = new Set(this.gates.all.flatMap(({ id, state }) => (state === "approved" ? id : [])));
    for (const subject of subjects) {
      const row = rowOf(this.#entries.get(subject) ?? [], this.#unsettled, approved);
      if (row) this.#rows.set(subject, row);
    }
    const all = [...this.#rows.values()].reverse();
    const gated = new Set(this.gates.open.map(({ task }) => task));
    const of = (group: Group): TaskRow[] => all.filter((row) => groupOf(row, gated.has(row.id)) === group);
    this.tasks = { all, active: of("active"), waiting: of("waiting"), done: of("done"), closed: of("closed") };
  }
}
