// The impact of edits that have been made, and not of one that is planned.
import { qualifiedName } from "../facts/outline.js";
import { type Link, type LinkedGraph, linked } from "../graph/edges.js";
import type { Graph } from "../graph/graph.js";
import type { Declared } from "../graph/symbols.js";
import { OUTSIDE } from "../modules/project.js";
import { differences, digestOf, identityOf, type SymbolChange } from "./changes.js";
import { type Consumer, followConsumers, type Judged, judge } from "./consumers.js";
import { type ChangedSymbol, describe, type Impact, type ImpactOptions, limitsOf } from "./impact.js";
import { type ReachingTest, reachingTests } from "./reach.js";
import { stillFits } from "./signatures.js";
import { testsOf } from "./tests.js";

/** One declaration that differs between two trees. */
export interface DeclarationChange extends ChangedSymbol {
  readonly isExported: boolean;
  /** Whether it is a test, or in a file of tests, docs or examples. */
  readonly isAside: boolean;
  /** Changes with what the declaration has become. */
  readonly digest: string;
  /** The direct consumers in the later tree. */
  consumers(): Consumer[];
  /** The tests that reach it in the later tree, nearest first. They are looked for only as far as they are read. */
  tests(): Iterable<ReachingTest>;
}

/** What the differences between two trees mean for the code and the tests of the later one. */
export function impactOfDiff(earlier: Graph, later: Graph, options: ImpactOptions = {}): Impact {
  const [before, after] = [linked(earlier), linked(later)];
  const limits = limitsOf(options);
  const { changes, edited } = differences(before, after);
  const direct = changes.flatMap((change) => consumersOf(change, before, after));
  const stale = direct.filter(({ verdict }) => verdict === "breaking").map(({ link }) => link.from ?? link.file);
  return {
    symbols: changes.filter((change) => !subjectOf(change).isTest).map(describeChange),
    ...followConsumers(after, direct, limits),
    ...testsOf(after, [...changes.flatMap((change) => change.after ?? []), ...stale, ...edited], options.allTests),
  };
}

export function changedDeclarations(earlier: Graph, later: Graph): DeclarationChange[] {
  const [before, after] = [linked(earlier), linked(later)];
  return differences(before, after).changes.map((change) => {
    const symbol = subjectOf(change);
    let test: Declared | null = symbol;
    while (test && !test.isTest && !(test.kind === "module" && /^tests?$/.test(test.name))) test = test.parent;
    return {
      ...describeChange(change),
      isExported: symbol.isExported,
      isAside: symbol.file.role !== "source" || (test !== null && symbol.file.language === "rust"),
      digest: change.after ? digestOf(change.after) : "",
      consumers: () => followConsumers(after, consumersOf(change, before, after), { hops: 1, top: Infinity }).consumers,
      *tests() {
        for (const level of reachingTests(after, change.after ? [change.after] : [])) yield* level;
      },
    };
  });
}

function subjectOf({ change, before, after }: SymbolChange): Declared {
  return ((change === "remove" || change === "rename" ? before : after) ?? before) as Declared;
}

function describeChange(change: SymbolChange): ChangedSymbol {
  const described = describe(subjectOf(change), change.change);
  return change.change === "rename" && change.after
    ? { ...described, renamedTo: qualifiedName(change.after) }
    : described;
}

function consumersOf(
  { change, before: old, after: symbol }: SymbolChange,
  before: LinkedGraph,
  after: LinkedGraph,
): Judged[] {
  if (change === "add" || (old ?? symbol)?.isTest) return [];
  if (change === "remove" || change === "rename")
    return (old ? before.edgesTo(old) : [])
      .flatMap((link) => leftDangling(link, after))
      .map((link) => judge(link, change));
  if (!old || !symbol) return [];
  const isHarmless =
    change === "signature" && stillFits(old.signatures, symbol.signatures, symbol.file.language === "python");
  return after.edgesTo(symbol).map((link) => {
    const judged = judge(link, isHarmless ? "behaviour" : change);
    const isSeenTo = judged.verdict === "breaking" && isEdited(link, before, after);
    return isSeenTo ? { link, verdict: "affected", migration: "It was edited too. Check that it fits." } : judged;
  });
}

/** An edge of the earlier tree, where the later one still has its use and that now leads nowhere. */
function leftDangling(link: Link, after: LinkedGraph): Link[] {
  const file = after.files.get(link.file.path);
  if (!file || link.name === null) return [];
  const unit = after.symbols.unit(file);
  return (after.symbols.usesByName(file).get(link.name) ?? []).flatMap((at) => {
    const use = unit.uses[at];
    const from = unit.symbols[use?.within ?? -1] ?? null;
    if (!use || identityOf(from) !== identityOf(link.from) || (link.evidence !== "declared" && use.kind !== link.kind))
      return [];
    const target = after.linker.targetOf(unit, at);
    const isKeptElsewhere =
      link.evidence === "declared" && after.symbols.named(link.to.name).some(({ owner }) => owner === link.to.owner);
    const isDangling =
      target === undefined || (target === OUTSIDE && (use.origin === "free" || isOwnModule(link, after)));
    return isDangling && !isKeptElsewhere ? { ...link, file, from, lines: use.lines } : [];
  });
}

/** Python takes a module that has gone for one that is installed. A file that has not changed still means the project's. */
function isOwnModule({ file }: Link, after: LinkedGraph): boolean {
  return after.files.get(file.path)?.oid === file.oid;
}

function isEdited({ file, from }: Link, before: LinkedGraph, after: LinkedGraph): boolean {
  const old = before.files.get(file.path);
  if (!old) return true;
  const [was, is] = [before.symbols.unit(old), after.symbols.unit(file)];
  return from
    ? !was.symbols.some((one) => one.digest === from.digest && identityOf(one) === identityOf(from))
    : was.digest !== is.digest;
}
