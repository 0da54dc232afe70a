// Which declarations differ between two trees, and how.

import type { LinkedGraph } from "../graph/edges.js";
import { DECLARED_LINKS } from "../graph/loose-links.js";
import { type Declared, isConstructor, isFunction, isLocal } from "../graph/symbols.js";
import { termId } from "../terms.js";
import type { IndexedFile } from "../view.js";
import type { ChangedSymbol } from "./impact.js";
import { withdrawnOffers } from "./offers.js";

export interface SymbolChange {
  readonly change: ChangedSymbol["change"];
  readonly before?: Declared;
  readonly after?: Declared;
  /** Where it is only a name for `before` that has gone, that name and the file that offered it. */
  readonly offer?: { readonly name: string; readonly path: string };
}

export interface Differences {
  readonly changes: readonly SymbolChange[];
  /** The files whose code outside all declarations is new or edited. */
  readonly edited: readonly IndexedFile[];
  /** All those of the later tree that differ. */
  readonly files: readonly IndexedFile[];
}

const NO_CODE = termId("text", "");

export function differences(before: LinkedGraph, after: LinkedGraph): Differences {
  const skipped = new Set([before, after].flatMap(({ view }) => view.skipped.map(({ path }) => path)));
  const paths = [...new Set([...before.files.keys(), ...after.files.keys()])]
    .filter((path) => !skipped.has(path))
    .sort();
  const pairs = paths
    .map((path) => [before.files.get(path), after.files.get(path)] as const)
    .filter(([old, file]) => old?.oid !== file?.oid)
    .filter(
      ([old, file]) => !(old && before.symbols.unit(old).isUnread) && !(file && after.symbols.unit(file).isUnread),
    );
  const declared = pairs.flatMap(([old, file]) => compare(byIdentity(before, old), byIdentity(after, file)));
  const gone = new Set(
    declared.filter(({ change }) => change === "remove" || change === "rename").map((change) => change.before),
  );
  const withdrawn = pairs.flatMap(([old, file]) => (old ? withdrawnOffers(before, old, after, file) : []));
  const digestIn = (graph: LinkedGraph, file?: IndexedFile): number =>
    file ? graph.symbols.unit(file).digest : NO_CODE;
  return {
    changes: [...declared, ...withdrawn.filter((change) => !gone.has(change.before) && gone.add(change.before))],
    edited: pairs.flatMap(([old, file]) =>
      file && file.language !== "text" && digestIn(before, old) !== digestIn(after, file) ? file : [],
    ),
    files: pairs.flatMap(([, file]) => file ?? []),
  };
}

/** What stays the same about a declaration when its code is edited. */
export function identityOf(symbol: Declared | null): string {
  if (!symbol) return "";
  const { parent, owner, name, kind } = symbol;
  return `${identityOf(parent?.kind === "impl" ? parent.parent : parent)}/${owner}.${name}${kind === "method" ? "()" : ""}`;
}

/** Of its own code, and of the functions inside it, which have no name elsewhere. */
export function contentOf({ digest, children, ...symbol }: Declared): string {
  return isFunction(symbol) ? [digest, ...children.map(wholeDigest)].join() : `${digest}`;
}

function wholeDigest({ digest, children }: Declared): string {
  return [digest, ...children.map(wholeDigest)].join();
}

function byIdentity(graph: LinkedGraph, file: IndexedFile | undefined): Map<string, Declared> {
  const symbols = file ? graph.symbolsIn(file).filter((symbol) => symbol.kind !== "impl" && !isLocal(symbol)) : [];
  const found = new Map<string, Declared>();
  for (const symbol of symbols) {
    let identity = identityOf(symbol);
    // Two traits can give one type methods of the same name.
    while (found.has(identity)) identity += "'";
    found.set(identity, symbol);
  }
  return found;
}

function compare(old: ReadonlyMap<string, Declared>, present: ReadonlyMap<string, Declared>): SymbolChange[] {
  const only = (these: typeof old, others: typeof old): Declared[] =>
    [...these].flatMap(([identity, symbol]) => (others.has(identity) ? [] : symbol));
  const [gone, added] = [only(old, present), only(present, old)];
  const outermost = (symbols: readonly Declared[]): Declared[] =>
    symbols.filter(({ parent }) => !parent || !symbols.includes(parent));
  const unclaimed = new Set(outermost(added));

  const removals = outermost(gone).map((before): SymbolChange => {
    const after = [...unclaimed].find(
      (one) => one.kind === before.kind && one.owner === before.owner && wholeDigest(one) === wholeDigest(before),
    );
    if (after) unclaimed.delete(after);
    return { change: after ? "rename" : "remove", before, after };
  });
  const isField = ({ kind, parent }: Declared): boolean =>
    parent !== null && (/^(field|variable|column)$/.test(kind) || parent.kind === "interface");
  const widened = new Set([...unclaimed].filter(isField).map(({ parent }) => parent));
  const edits = [...present].flatMap(([identity, after]): SymbolChange[] => {
    const before = old.get(identity);
    const change = before && (widened.has(after) ? "add_field" : changeBetween(before, after));
    return change ? [{ change, before, after }] : [];
  });
  const isFirstConstructor = (one: Declared): boolean =>
    isConstructor(one) && unclaimed.has(one) && one.parent?.kind === "class" && one.parent.bases.length === 0;
  const additions = added.filter(
    (one) => !isField(one) && (unclaimed.has(one) || (one.parent && unclaimed.has(one.parent))),
  );
  return [
    ...removals,
    ...edits,
    ...additions.map((after): SymbolChange => ({ change: isFirstConstructor(after) ? "signature" : "add", after })),
  ];
}

function changeBetween(before: Declared, after: Declared): SymbolChange["change"] | undefined {
  if (contentOf(before) === contentOf(after)) return undefined;
  const declared = DECLARED_LINKS[after.kind];
  if (declared === "config" || declared === "route" || declared === "schema") return declared;
  if (after.kind === "field") return "schema";
  return JSON.stringify(before.signatures) === JSON.stringify(after.signatures) ? "behaviour" : "signature";
}
