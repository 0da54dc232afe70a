import { linked } from "./edges.js";
import type { EdgeKind, Evidence, Graph } from "./graph.js";
import { isTestFile, testLinks } from "./test-links.js";

export interface GraphStats {
  readonly files: number;
  readonly symbols: number;
  /** A use counts once for each declaration that it is in, however many lines it is on. */
  readonly edges: number;
  readonly byEvidence: Readonly<Record<Evidence, number>>;
  readonly byKind: Readonly<Partial<Record<EdgeKind, Record<Evidence, number>>>>;
  /** Imports of the standard library and of dependencies. */
  readonly externalImports: number;
  readonly unresolvedImports: number;
  /** Each of those, in path order. */
  readonly unresolved: readonly { readonly path: string; readonly line: number; readonly specifier: string }[];
  /** Files that the parser gave up on. What they use is missing from the graph. */
  readonly unread: readonly string[];
}

/** Only their builds know these languages' search paths. */
const GUESSED_IMPORTS = /^(c|csharp|ruby|php)$/;

/** Counts every edge, for which it has to link every file. */
export function graphStats(given: Graph): GraphStats {
  const graph = linked(given);
  const none = (): Record<Evidence, number> => ({ resolved: 0, declared: 0, inferred: 0, observed: 0 });
  const byEvidence = none();
  const byKind: Partial<Record<EdgeKind, Record<Evidence, number>>> = {};
  const count = (kind: EdgeKind, evidence: Evidence, number = 1): void => {
    byKind[kind] ??= none();
    for (const counts of [byEvidence, byKind[kind]]) counts[evidence] += number;
  };
  const totals = { files: 0, symbols: 0, externalImports: 0 };
  const unresolved: GraphStats["unresolved"][number][] = [];
  const unread: string[] = [];
  const testedBy = testLinks(graph);
  for (const file of graph.view.files) {
    const { symbols, family, isUnread } = graph.symbols.unit(file);
    if (family === "text" && symbols.length === 0) continue;
    totals.files++;
    totals.symbols += symbols.length;
    if (isUnread) unread.push(file.path);
    count("contains", "resolved", symbols.length);
    count("imports", GUESSED_IMPORTS.test(family) ? "inferred" : "resolved", graph.view.imports(file).length);
    for (const written of graph.importsOf(file)) {
      const found = graph.modules.filesOf(file.path, written);
      if (!found) unresolved.push({ path: file.path, line: written.line, specifier: written.specifier });
      else if (found.length === 0) totals.externalImports++;
    }
    for (const { kind, evidence } of graph.edgesFrom(file)) count(kind, evidence);
    if (isTestFile(graph, file)) for (const evidence of testedBy(file).values()) count("tests", evidence);
  }
  const edges = Object.values(byEvidence).reduce((sum, number) => sum + number);
  return { ...totals, edges, byEvidence, byKind, unresolvedImports: unresolved.length, unresolved, unread };
}
