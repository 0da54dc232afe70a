import { setTimeout as sleep } from "node:timers/promises";
import type { DriverEvent } from "@surefoot/provider-bridge/drivers";
import { totalOf } from "@surefoot/provider-bridge/internal/drivers";
import { pricer } from "@surefoot/usage";
import type { Config } from "@surefoot/workspace";
import type { Budget, Reached, Spend } from "./budget.js";
import type { Worker } from "./workers.js";

/** Time is written at least this often, so a kill loses no more of it. */
const UNWRITTEN_MINUTES = 0.25;

/** Turns one session's events into spending. */
export class Meter {
  #since = performance.now();
  #usages = 0;
  #dollars = 0;
  #unpriced = 0;
  #unpricedModel: string | undefined;
  #writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly budget: Budget,
    private readonly worker: Worker,
    private readonly prices: Config["prices"],
  ) {}

  async count(event: DriverEvent): Promise<void> {
    if (event.kind === "usage") {
      const { calls: turns, tokens, estimated } = event;
      const model = event.model ?? this.worker.model;
      const dollars = event.dollars ?? (await pricer(this.prices))(model ?? null, tokens);
      const unpriced = dollars === null ? 1 : 0;
      if (dollars === null) this.#unpricedModel = model ?? "the agent's default model";
      this.#dollars += dollars ?? 0;
      this.#unpriced += unpriced;
      await this.write({
        turns,
        tokens: totalOf(tokens),
        dollars: dollars ?? 0,
        unpriced,
        estimated: estimated ? 1 : 0,
      });
      this.#usages++;
    } else if (event.kind === "cost" && this.#unpriced > 0) {
      await this.write({ dollars: Math.max(0, event.dollars - this.#dollars), unpriced: -this.#unpriced });
      [this.#dollars, this.#unpriced] = [event.dollars, 0];
    } else if (!this.worker.driver.can.usage && (event.kind === "tool" || event.kind === "started"))
      await this.write({ turns: event.kind === "tool" ? 1 : 0, unreported: 1 });
  }

  write(spend: Partial<Spend> = {}): Promise<void> {
    const minutes = this.#minutes();
    this.#since = performance.now();
    this.#writing = this.budget.add({ ...spend, minutes });
    return this.#writing;
  }

  /** A limit on money that cannot be kept counts as reached. */
  async reached(): Promise<Reached | undefined> {
    if (this.#minutes() > UNWRITTEN_MINUTES) await this.write();
    await this.#writing;
    const of = this.budget.has("dollars", "day") ? "day" : "task";
    const isKeptByAgent = of === "task" && this.worker.driver.can.capDollars;
    if (!this.#unpricedModel || !this.budget.has("dollars") || isKeptByAgent)
      return this.budget.reached(this.#minutes());
    const message = `The ${of}'s limit on dollars cannot be kept, since ${this.#unpricedModel} has no price.`;
    return { of, limit: "dollars", message, hint: "Give it one under `prices` in the config, and run the task again." };
  }

  /** The same, once this many `usage` events have come through and been counted. */
  async reachedAfter(usages: number, signal: AbortSignal): Promise<Reached | undefined> {
    while (this.#usages < usages && !signal.aborted) await sleep(2);
    return this.reached();
  }

  #minutes(): number {
    return (performance.now() - this.#since) / 60_000;
  }
}
