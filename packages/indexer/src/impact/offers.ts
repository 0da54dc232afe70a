// Names that a module stops offering, though what they stood for is still there: a barrel's line goes, or a default gets a name.
import type { LinkedGraph } from "../graph/edges.js";
import { isDeclared } from "../graph/linker.js";
import type { IndexedFile } from "../view.js";
import type { SymbolChange } from "./changes.js";

export function withdrawnOffers(
  before: LinkedGraph,
  old: IndexedFile,
  after: LinkedGraph,
  file: IndexedFile | undefined,
): SymbolChange[] {
  return [...new Set(namesOffered(before, old, new Set()))].flatMap((name): SymbolChange[] => {
    const symbol = before.linker.offerOf(old, name);
    const present = file && after.linker.offerOf(file, name);
    // JavaScript takes a module with no default for its own default, as CommonJS has it.
    const isGone = present === undefined || (name === "default" && typeof present === "string");
    return isDeclared(symbol) && isGone ? [{ change: "remove", before: symbol, offer: { name, path: old.path } }] : [];
  });
}

function namesOffered(graph: LinkedGraph, file: IndexedFile, seen: Set<IndexedFile>): string[] {
  if (seen.has(file)) return [];
  const unit = graph.symbols.unit(file);
  const own = seen.size === 0 ? [] : unit.symbols.filter(({ parent }) => !parent).map(({ name }) => name);
  seen.add(file);
  const starred = unit.stars.flatMap((at) => {
    const module = graph.linker.meaningOf(unit, at);
    const inner = typeof module === "string" && graph.files.get(module);
    return inner ? namesOffered(graph, inner, seen) : [];
  });
  return [...unit.offers.keys(), ...own, ...starred];
}
