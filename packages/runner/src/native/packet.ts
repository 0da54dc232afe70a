import { estimateTokens } from "@surefoot/common";
import type { ModelMessage } from "ai";

/** One answer of the model's, and what it led to. */
export interface Turn {
  readonly text: string;
  readonly calls: readonly {
    readonly id: string;
    readonly name: string;
    readonly input: unknown;
    readonly output: string;
  }[];
  /** Said to it afterwards. */
  readonly told: readonly string[];
}

const DROPPED = "(This output was dropped to make room. Ask again if you need it.)";

function messagesOf({ text, calls, told }: Turn): ModelMessage[] {
  const named = calls.map(({ id, name, ...rest }) => ({ toolCallId: id, toolName: name, ...rest }));
  const asked = named.map(({ output: _, ...call }) => ({ type: "tool-call" as const, ...call }));
  const results = named.map(({ input: _, output, ...call }) => ({
    type: "tool-result" as const,
    ...call,
    output: { type: "text" as const, value: output },
  }));
  return [
    { role: "assistant", content: [...(text ? [{ type: "text" as const, text }] : []), ...asked] },
    ...(results.length > 0 ? [{ role: "tool" as const, content: results }] : []),
    ...told.map((content) => ({ role: "user" as const, content })),
  ];
}

/** The conversation, within a number of tokens if it can be. Old outputs go first, then old turns, and never the prompt or the last turn. */
export function pack(prompt: string, turns: readonly Turn[], most: number): ModelMessage[] {
  const sizeOf = (turn: Turn): number =>
    estimateTokens(
      [turn.text, ...turn.told, ...turn.calls.flatMap(({ input, output }) => [JSON.stringify(input), output])].join(
        "\n",
      ),
    ) + 20;
  const kept = [...turns];
  let over = kept.reduce((sum, turn) => sum + sizeOf(turn), estimateTokens(prompt)) - most;
  for (const [at, turn] of turns.slice(0, -1).entries()) {
    if (over <= 0) break;
    const slim = {
      ...turn,
      calls: turn.calls.map((call) => (call.output.length > DROPPED.length ? { ...call, output: DROPPED } : call)),
    };
    over -= sizeOf(turn) - sizeOf(slim);
    kept[at] = slim;
  }
  for (const turn of kept.slice(0, -1)) {
    if (over <= 0) break;
    over -= sizeOf(turn);
    kept.shift();
  }
  return [{ role: "user", content: prompt }, ...kept.flatMap(messagesOf)];
}
