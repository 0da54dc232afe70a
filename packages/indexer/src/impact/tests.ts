import type { LinkedGraph } from "../graph/edges.js";
import type { Declared } from "../graph/symbols.js";
import { isTestFile, testLinks } from "../graph/test-links.js";
import { subjectOf } from "../roles.js";
import type { IndexedFile } from "../view.js";
import { reachingTests } from "./reach.js";

/** Farther tests are looked for until there are this many. */
const ENOUGH = 5;
const MOST = 25;

export interface Tests {
  /** The files of the tests that reach it, nearest first. */
  readonly tests: readonly string[];
  /** Whether farther ones were left out. */
  readonly moreTests: boolean;
  /** If none reaches it: those that import its file, are named after it or change with it. */
  readonly nearbyTests: readonly string[];
}

export function testsOf(graph: LinkedGraph, starts: readonly (Declared | IndexedFile)[], all = false): Tests {
  const files = [...new Set(starts.map((start) => ("file" in start ? start.file : start)))];
  const subjects = new Set(files.map(({ path }) => subjectOf(path)));
  const isNamesake = (path: string): number => Number(subjects.has(subjectOf(path)));
  const found = new Set<string>();
  for (const level of reachingTests(graph, starts)) {
    const counts = new Map<string, number>();
    for (const { path } of level) if (!found.has(path)) counts.set(path, (counts.get(path) ?? 0) + 1);
    if (!all && found.size >= ENOUGH && counts.size > 0) return { tests: [...found], moreTests: true, nearbyTests: [] };
    const sorted = [...counts].sort(([a, x], [b, y]) => isNamesake(b) - isNamesake(a) || y - x || (a < b ? -1 : 1));
    for (const [path] of sorted) found.add(path);
    if (!all && found.size > MOST) return { tests: [...found].slice(0, MOST), moreTests: true, nearbyTests: [] };
  }
  if (found.size > 0) return { tests: [...found], moreTests: false, nearbyTests: [] };
  const testedBy = testLinks(graph);
  const nearby = graph.view.files.filter(
    (test) =>
      test.role === "test" &&
      [...testedBy(test).keys()].some((file) => files.includes(file)) &&
      isTestFile(graph, test),
  );
  const paths = nearby.map(({ path }) => path).sort((a, b) => isNamesake(b) - isNamesake(a));
  return { tests: [], moreTests: false, nearbyTests: paths.slice(0, all ? undefined : MOST) };
}
