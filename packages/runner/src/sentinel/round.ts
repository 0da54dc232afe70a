// One cycle's work: scan the commit, fix what is free, and pay for what is left. The checkout is only read.

import { SurefootError } from "@surefoot/common";
import type { Books } from "@surefoot/tasks";
import type { Base, Config } from "@surefoot/workspace";
import { Budget } from "../budget.js";
import { importProblems } from "../findings/imports.js";
import { type Review, review } from "../findings/review.js";
import { tryFixes } from "../findings/trial.js";
import type { RunReport } from "../history.js";
import type { RunOptions } from "../run.js";
import { runFree, runUnit } from "./jobs.js";
import { type Claim, claimsOf, type Tally } from "./record.js";
import { type Deferred, reorder, type Triage, triage } from "./triage.js";
import { waves } from "./units.js";

export interface CycleOptions extends RunOptions {
  /** `apply` makes the free fixes' branch, and `spend` also runs workers. */
  readonly mode: "preview" | "apply" | "spend";
}

type Ran = Pick<RunReport, "id" | "state" | "branch" | "why" | "spent">;

export interface Cycle extends Tally {
  readonly mode: CycleOptions["mode"];
  /** How many are open. */
  readonly findings: number;
  readonly free: { readonly findings: readonly string[]; readonly run: Ran | null };
  readonly units: readonly {
    findings: string[];
    paths: readonly string[];
    rules: string[];
    value: number;
    isScoped: boolean;
    run: Ran | null;
  }[];
  readonly deferred: readonly Deferred[];
  /** This cycle and the one before found nothing to do, and nothing invalid. */
  readonly done: boolean;
}

export class Round {
  readonly #problems: string[] = [];
  readonly #runs = new Map<object, RunReport>();
  #stoppedBy: string | null = null;

  constructor(
    private readonly books: Books,
    private readonly config: Config,
    private readonly base: Base,
    private readonly options: CycleOptions,
  ) {}

  async run(): Promise<Cycle> {
    const { books, base, options } = this;
    const [commit, { mode }] = [base.commit ?? "", options];
    const seen = await review(books.workspace, { commit });
    const findings = seen.findings.filter(({ state }) => state === "open").length;
    await this.#say(`A cycle at ${commit.slice(0, 7)} finds ${findings} open.`);
    const unfixable = new Set(
      (await books.journal.entries<string[]>({ kind: "sentinel.unfixable" })).flatMap(({ data }) => data),
    );
    const situation = { seen, tree: base.tree, claims: await this.#claims(seen), unfixable };
    const first = await triage(books, situation);
    const free = mode === "preview" ? null : await this.#guarded(() => this.#fixFreely(first, unfixable));
    // What the checks refused is now paid work, and the files that were fixed are taken.
    const { units, deferred } =
      free === null ? first : await triage(books, { ...situation, claims: await claimsOf(books) });
    const ordered = mode === "spend" ? await reorder(books, this.config, options.host.env, units) : units;
    if (mode !== "preview") await this.#work(ordered.filter(({ claim }) => mode === "spend" || claim?.isFree));

    const problems = [
      ...seen.unread.map(({ path, why }) => `${path} was left alone: ${why}.`),
      ...seen.couldNotLook.flatMap(({ where, why }) =>
        why === "it is not JSON" ? `${where} was left alone: ${why}.` : [],
      ),
      ...deferred.flatMap(({ id, why, isMalformed }) => (isMalformed ? `${id} is deferred: ${why}.` : [])),
      ...importProblems(books.workspace),
      ...this.#problems,
    ];
    const stoppedBy = options.signal?.aborted ? "a request to stop" : this.#stoppedBy;
    const isDry = first.free.files.length + first.units.length + problems.length === 0 && !stoppedBy;
    await this.#say(`The cycle is over${stoppedBy ? `, stopped by ${stoppedBy}` : isDry ? ", and was dry" : ""}.`);
    const ran = (run?: RunReport | null): Ran | null =>
      run ? { id: run.id, state: run.state, branch: run.branch, why: run.why, spent: run.spent } : null;
    const freeIds = first.free.files
      .flatMap((file) => file.findings.map(({ id }) => id))
      .filter((id) => !unfixable.has(id));
    return {
      ...{ mode, commit, findings, problems: [...new Set(problems)], stoppedBy, isDry, done: false },
      deferred: deferred.filter(({ id }) => !freeIds.includes(id)),
      free: { findings: freeIds, run: ran(free) },
      units: ordered.map((unit) => ({
        ...{ findings: unit.findings.map(({ id }) => id), rules: [...new Set(unit.findings.map(({ rule }) => rule))] },
        ...{ paths: unit.paths, value: unit.value, isScoped: unit.isScoped, run: ran(this.#runs.get(unit)) },
      })),
    };
  }

  /** Less the unfinished ones whose findings have all gone, which would hold their files for ever. */
  async #claims(seen: Review): Promise<Claim[]> {
    const open = new Set(seen.findings.flatMap(({ id, state }) => (state === "open" ? id : [])));
    const claims = await claimsOf(this.books);
    const stale = claims.filter(
      ({ standing, findings }) => /due|parked/.test(standing) && !findings.some(({ id }) => open.has(id)),
    );
    for (const { task } of this.options.mode === "preview" ? [] : stale) {
      await this.books.journal.append({ kind: "sentinel.retired", subject: task.id, data: null });
      await this.#say(`${task.id} is not needed any more.`);
    }
    return claims.filter((claim) => !stale.includes(claim));
  }

  async #fixFreely({ free }: Triage, unfixable: Set<string>): Promise<RunReport | undefined> {
    const { books, base, options } = this;
    if (free.files.length === 0) return undefined;
    const trial = await tryFixes(
      books,
      base,
      { ...free, declined: [] },
      { signal: options.signal, unconfined: options.unconfined, env: options.host.env },
    );
    const obstacle = trial.declined.find(({ why }) => why.startsWith("the checks could not judge"));
    if (obstacle && trial.files.length === 0)
      throw new SurefootError("INCONCLUSIVE", `No fix was kept, since ${obstacle.why}`, {
        hint: "See `surefoot verify`.",
      });
    const failed = trial.declined.map(({ finding }) => finding.id);
    if (failed.length > 0) await books.journal.append({ kind: "sentinel.unfixable", data: failed });
    for (const id of failed) unfixable.add(id);
    return trial.files.length > 0 ? this.#told(await runFree(books, base, trial, options)) : undefined;
  }

  async #work(units: Triage["units"]): Promise<void> {
    const { books, base, options, config } = this;
    for (const wave of waves(units.slice(0, config.sentinel.units), config.sentinel.jobs)) {
      if (options.signal?.aborted || this.#stoppedBy) return;
      const budget = await Budget.open(books, config, base.tree, null);
      const reached = (await budget.left()).find(({ of, left }) => of === "day" && left <= 0);
      if (budget.gates[0]) this.#stoppedBy = `the gate ${budget.gates[0]}, on a higher limit`;
      else if (reached && options.mode === "spend") this.#stoppedBy = "the budget";
      else
        await Promise.all(
          wave.map((unit) =>
            this.#guarded(async () =>
              this.#runs.set(unit, await this.#told(await runUnit(books, base, unit, options))),
            ),
          ),
        );
    }
  }

  /** A worker that cannot work, or checks that cannot run, would do no better on the next unit. */
  async #told(report: RunReport): Promise<RunReport> {
    const { id, state, branch, why } = report;
    await this.#say(`${id} is ${state}${branch ? `, on ${branch}` : ""}. ${why ?? ""}`.trim());
    if (state === "over-budget" && why?.startsWith("The day")) this.#stoppedBy ??= "the budget";
    if (state === "error" || state === "inconclusive") this.#stoppedBy ??= `trouble in ${id}`;
    return report;
  }

  /** A unit that cannot be run is named, and is there again for the next cycle. */
  async #guarded<T>(work: () => Promise<T>): Promise<T | null> {
    try {
      return await work();
    } catch (error) {
      if (this.options.signal?.aborted) return null;
      if (!(error instanceof SurefootError)) throw error;
      this.#problems.push(`${error.message} ${error.hint}`);
      if (/^(NO_CHECKS|NOT_GRANTED|INCONCLUSIVE|SANDBOX)/.test(error.code))
        this.#stoppedBy ??= "checks that cannot run";
      await this.#say(error.message);
      return null;
    }
  }

  async #say(text: string): Promise<void> {
    if (this.options.mode === "preview") return;
    await this.books.journal.append({ kind: "sentinel.said", data: { text } });
    this.options.onProgress?.({ task: null, note: text });
  }
}
