import { type TokenNames, tokensIn, totalOf } from "../drivers/tokens.js";
import { callOf, type Tool } from "../shared/tools.js";
import type { Item } from "./scribe.js";

/** Nothing for a call that used no tokens, such as one that failed. */
export function call(
  id: string | undefined,
  model: string | undefined,
  usage: unknown,
  names: TokenNames,
  longWrites = 0,
): Item[] {
  const tokens = tokensIn(usage, names);
  return id && totalOf(tokens) > 0
    ? [{ kind: "call", id, model: model || null, tokens, longWrites: Math.min(longWrites, tokens.cacheWrite) }]
    : [];
}

export function tool(
  tools: Readonly<Record<string, Tool>>,
  id: string | undefined,
  name: string | undefined,
  input: unknown,
): Item {
  return { kind: "tool", id: id ?? "", name: name ?? "", call: callOf(tools, name, input) };
}

export function result(id: string | undefined, text: string | undefined, failed: boolean): Item {
  return { kind: "result", id: id ?? "", text: text ?? "", failed };
}

export function prompt(text: string | undefined): Item[] {
  return text ? [{ kind: "prompt", text }] : [];
}
