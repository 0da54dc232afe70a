// The impact of edits that have been made, and not of one that is planned.
import { qualifiedName } from "../facts/outline.js";
import { type LinkedGraph, linked } from "../graph/edges.js";
import type { Graph } from "../graph/graph.js";
import type { Declared } from "../graph/symbols.js";
import type { IndexedFile } from "../view.js";
import { contentOf, type Differences, differences, type SymbolChange } from "./changes.js";
import { type Consumer, followConsumers } from "./consumers.js";
import { type ChangedSymbol, describe, type Impact, type ImpactOptions, limitsOf } from "./impact.js";
import { consumersOf, type Trees } from "./left-behind.js";
import { type ReachingTest, reachingTests } from "./reach.js";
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
  const trees = { before: linked(earlier), after: linked(later) };
  const limits = limitsOf(options);
  const { changes, edited, files } = changesIn(trees);
  const direct = changes.flatMap((change) => consumersOf(change, trees));
  const stale = direct.filter(({ verdict }) => verdict === "breaking").map(({ link }) => link.from ?? link.file);
  const starts = [...changes.flatMap((change) => change.after ?? []), ...stale, ...edited];
  // A file in which only the imports differ may still do something else.
  const silent = files.filter(
    (file) => !starts.some((start) => ("file" in start ? start.file : start) === file) && isRewired(file, trees),
  );
  return {
    symbols: changes.filter((change) => !subjectOf(change).isTest).map(describeChange),
    ...followConsumers(trees.after, direct, limits),
    ...testsOf(trees.after, [...starts, ...silent], options.allTests),
  };
}

/** Code outside all declarations counts as one of the kind `module`. */
export function changedDeclarations(earlier: Graph, later: Graph): DeclarationChange[] {
  const trees = { before: linked(earlier), after: linked(later) };
  const { changes, edited } = changesIn(trees);
  const testsFrom = (starts: readonly (Declared | IndexedFile)[]) =>
    function* (): Iterable<ReachingTest> {
      for (const level of reachingTests(trees.after, starts)) yield* level;
    };
  const declared = changes.map((change): DeclarationChange => {
    const { after } = change;
    const symbol = subjectOf(change);
    let test: Declared | null = symbol;
    while (test && !test.isTest && !(test.kind === "module" && /^tests?$/.test(test.name))) test = test.parent;
    return {
      ...describeChange(change),
      isExported: symbol.isExported || change.offer !== undefined,
      isAside: symbol.file.role !== "source" || (test !== null && symbol.file.language === "rust"),
      digest: after ? contentOf(after) : "",
      consumers: () => followConsumers(trees.after, consumersOf(change, trees), { hops: 1, top: Infinity }).consumers,
      // A variable's code runs when its file is imported.
      tests: testsFrom(after ? [after, ...(after.kind === "variable" && !after.parent ? [after.file] : [])] : []),
    };
  });
  const outside = edited.map(
    (file): DeclarationChange => ({
      ...{ symbol: "the top-level code", kind: "module", path: file.path, line: 1, change: "behaviour" },
      ...{ isExported: false, isAside: file.role !== "source", digest: `${trees.after.symbols.unit(file).digest}` },
      consumers: () => [],
      tests: testsFrom([file]),
    }),
  );
  return [...declared, ...outside];
}

/** Each import of a Python or Rust file is also an offer, so the loss of one counts only if something relied on it. */
function changesIn(trees: Trees): Differences {
  const all = differences(trees.before, trees.after);
  const counts = (change: SymbolChange): boolean =>
    !change.offer || !/\.(pyi?|rs)$/.test(change.offer.path) || consumersOf(change, trees).length > 0;
  return { ...all, changes: all.changes.filter(counts) };
}

function isRewired(file: IndexedFile, { before, after }: Trees): boolean {
  const spelled = (graph: LinkedGraph, own?: IndexedFile): string =>
    JSON.stringify(own && graph.importsOf(own).map(({ specifier, names }) => [specifier, names]));
  return spelled(before, before.files.get(file.path)) !== spelled(after, file);
}

function subjectOf({ change, before, after }: SymbolChange): Declared {
  return ((change === "remove" || change === "rename" ? before : after) ?? before) as Declared;
}

function describeChange(change: SymbolChange): ChangedSymbol {
  const described = describe(subjectOf(change), change.change);
  const { offer, after } = change;
  if (offer && offer.path !== described.path) return { ...described, path: offer.path, line: 1 };
  return change.change === "rename" && after ? { ...described, renamedTo: qualifiedName(after) } : described;
}
