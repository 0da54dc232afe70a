import type { Pricer } from "../prices.js";
import type { Story } from "./stories.js";

export interface Output extends Pick<Story, "agent" | "conversation"> {
  readonly what: string;
  readonly turn: number;
  /** An estimate, at four characters a token. */
  readonly tokens: number;
  /** How many later calls were sent it, up to the next compaction. */
  readonly carried: number;
  /** An estimate: once at the price of fresh input, and then at the cache's. */
  readonly dollars: number | null;
}

/** An output is paid for again by every later call, so an early one can cost more than a larger one. */
export function costliestOutputs(stories: Iterable<Story>, price: Pricer, most: number): Output[] {
  let best: Output[] = [];
  for (const { agent, conversation, turns, steps } of stories) {
    const ends = new Map(turns.map(({ window }, at) => [window, at + 1]));
    const outputs = steps.map(({ what, turn, window, characters }): Output => {
      const [tokens, carried] = [Math.round(characters / 4), Math.max(0, (ends.get(window) ?? 0) - turn)];
      const { model = null, at } = turns[turn] ?? turns.at(-1) ?? {};
      const once = (kind: "input" | "cacheRead") =>
        price(model, { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, [kind]: tokens }, 0, at);
      const first = once("input");
      const dollars = first === null ? null : carried && first + (carried - 1) * (once("cacheRead") ?? 0);
      return { agent, conversation, what, turn, tokens, carried, dollars };
    });
    best = [...best, ...outputs.filter(({ tokens, carried }) => tokens * carried > 0)]
      .sort((a, b) => b.tokens * b.carried - a.tokens * a.carried)
      .slice(0, most);
  }
  return best;
}
