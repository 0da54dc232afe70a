import { SurefootError } from "@surefoot/common";
import { qualifiedName } from "../facts/outline.js";
import { linked } from "../graph/edges.js";
import type { Graph, GraphSymbol } from "../graph/graph.js";
import { type Consumer, followConsumers, judge, MAX_HOPS } from "./consumers.js";
import { findSymbols } from "./find-symbols.js";
import { CHANGE_KINDS, type ChangeKind } from "./table.js";
import { type Tests, testsOf } from "./tests.js";

export interface ImpactOptions {
  /** From 1 to 3, which is the default. */
  hops?: number;
  /** The most consumers to list. Default: 200. */
  top?: number;
  /** List every test that reaches it, and not only the nearest. */
  allTests?: boolean;
}

export interface ChangedSymbol {
  readonly symbol: string;
  readonly kind: GraphSymbol["kind"];
  readonly path: string;
  readonly line: number;
  /** `add` is for what a diff adds. */
  readonly change: ChangeKind | "add";
  readonly renamedTo?: string;
}

export interface Impact extends Tests {
  readonly symbols: readonly ChangedSymbol[];
  /** By hop, and within one the gravest first. */
  readonly consumers: readonly Consumer[];
  /** Whether `top` or `hops` left consumers out. */
  readonly truncated: boolean;
  /** For members that were asked for by name: the uses of that name that are left out, as they may well mean another. */
  readonly namesakes?: number;
}

/** What a change to some symbols would mean for their users. `change` is `behaviour` by default. */
export async function impactOf(
  given: Graph,
  names: readonly string[],
  options: ImpactOptions & { change?: ChangeKind } = {},
): Promise<Impact> {
  const graph = linked(given);
  const { change = "behaviour" } = options;
  if (!CHANGE_KINDS.includes(change))
    throw new SurefootError("BAD_OPTION", `change cannot be ${change}.`, {
      hint: `Give one of ${CHANGE_KINDS.join(", ")}.`,
    });
  const limits = limitsOf(options);
  const found = [];
  for (const name of names) found.push(...(await findSymbols(graph, name)));
  const symbols = [...new Set(found)];
  const direct = symbols.flatMap((symbol) => graph.edgesTo(symbol)).map((link) => judge(link, change));
  return {
    symbols: symbols.map((symbol) => describe(symbol, change)),
    ...followConsumers(graph, direct, limits),
    namesakes: symbols.reduce((sum, symbol) => sum + graph.namesakesOf(symbol), 0),
    ...testsOf(graph, symbols, options.allTests),
  };
}

export function limitsOf({ hops = MAX_HOPS, top = 200 }: ImpactOptions): { hops: number; top: number } {
  if ([hops, top].every((number) => Number.isInteger(number) && number >= 1) && hops <= MAX_HOPS) return { hops, top };
  throw new SurefootError("BAD_OPTION", `hops and top cannot be ${hops} and ${top}.`, {
    hint: `Give whole numbers of at least 1, and at most ${MAX_HOPS} hops.`,
  });
}

export function describe(symbol: GraphSymbol, change: ChangedSymbol["change"]): ChangedSymbol {
  return { symbol: qualifiedName(symbol), kind: symbol.kind, path: symbol.file.path, line: symbol.start, change };
}
