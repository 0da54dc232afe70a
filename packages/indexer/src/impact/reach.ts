// Which tests get to a symbol, found by walking its users backwards, the nearest first.

import type { Link, LinkedGraph } from "../graph/edges.js";
import { isDeclared } from "../graph/linker.js";
import { type Declared, isConstructor, isFunction, isImplicit } from "../graph/symbols.js";
import { isTestFile } from "../graph/test-links.js";
import { folderOf, nameOf } from "../modules/project.js";
import type { IndexedFile } from "../view.js";

export interface ReachingTest {
  readonly path: string;
  /** The test in that file, or `null` where it is the file's own code or its set-up. */
  readonly name: string | null;
  /** The uses between the test and the symbol. One that is only inferred counts as two. */
  readonly distance: number;
}

/** Code outside all declarations stands as its file. */
type Stop = Declared | IndexedFile;
type Step = readonly [stop: Stop, cost: number];

const MAX_DISTANCE = 12;

/** The tests at each distance in turn. It works only as far as it is read. */
export function* reachingTests(graph: LinkedGraph, starts: readonly Stop[]): Generator<ReachingTest[]> {
  const levels: Stop[][] = [[...starts]];
  const seen = new Set<Stop>();
  for (let distance = 0; distance < Math.min(levels.length, MAX_DISTANCE + 1); distance++) {
    const stops = [...new Set(levels[distance])].filter((stop) => !seen.has(stop) && seen.add(stop));
    const tests = stops.flatMap((stop) => testAt(graph, stop, distance) ?? []);
    if (tests.length > 0) yield tests;
    for (const [stop, cost] of stops.flatMap((one) => stepsFrom(graph, one))) {
      levels[distance + cost] ??= [];
      levels[distance + cost]?.push(stop);
    }
  }
}

function testAt(graph: LinkedGraph, stop: Stop, distance: number): ReachingTest | undefined {
  const file = "file" in stop ? stop.file : stop;
  let test = "file" in stop ? stop : null;
  while (test && !test.isTest) test = test.parent;
  // A helper leads on to the tests that use it. One that none does is called by the runner, as `setUp` is.
  if ("file" in stop && !test && file.role === "test" && usesOf(graph, stop).length > 0) return undefined;
  // Rust keeps its unit tests in the file that they test.
  const isInline = test && file.language === "rust";
  return isInline || isTestFile(graph, file) ? { path: file.path, name: test?.name ?? null, distance } : undefined;
}

function stepsFrom(graph: LinkedGraph, stop: Stop): Step[] {
  if (!("file" in stop)) {
    const mates =
      stop.language === "go" ? testsUnder(graph, stop, (path) => folderOf(path) === folderOf(stop.path)) : [];
    return [...mates, ...graph.importersOf(stop).map((file): Step => [file, file.role === "test" ? 2 : 3])];
  }
  if (stop.isTest && stop.file.role === "test") return [];
  const uses = usesOf(graph, stop);
  const steps = uses.map(({ from, file, evidence }): Step => [from ?? file, evidence === "inferred" ? 2 : 1]);
  // A call of a base's method may run this one, but so it may any other that overrides it.
  const bases = graph.overridesOf(stop).map(({ to }): Step => [to, 3]);
  return [...steps, ...bases, ...throughOwner(graph, stop, uses.length > 0)];
}

function throughOwner(graph: LinkedGraph, symbol: Declared, isUsed: boolean): Step[] {
  const { parent, name, file } = symbol;
  if (name === "init" && file.language === "go" && !symbol.owner) return [[file, 1]];
  // No test asks for a fixture that is used automatically, or for a hook.
  if (!isUsed && !parent && nameOf(file.path) === "conftest.py")
    return testsUnder(graph, file, (path) => path.startsWith(file.path.slice(0, -"conftest.py".length)));
  if (parent && (isFunction(parent) || parent.kind === "variable")) return [[parent, isUsed ? 2 : 1]];
  const owner = graph.linker.ownerOf(symbol);
  if (!isDeclared(owner)) return [];
  if (isConstructor(symbol) || !isFunction(symbol)) return [[owner, isUsed ? 2 : 1]];
  // What nothing calls by name may be called by the framework that its class derives from.
  const isCalledBack = isImplicit(symbol) || (!isUsed && (parent?.bases.length ?? 0) > 0);
  return isCalledBack ? [[owner, 2]] : [];
}

function usesOf(graph: LinkedGraph, symbol: Declared): Link[] {
  return graph.edgesTo(symbol).filter(({ kind, name }) => name !== null && kind !== "imports" && kind !== "re-exports");
}

function testsUnder({ view }: LinkedGraph, { language }: IndexedFile, isUnder: (path: string) => boolean): Step[] {
  return view.files
    .filter((file) => file.role === "test" && file.language === language && isUnder(file.path))
    .map((file) => [file, 2]);
}
