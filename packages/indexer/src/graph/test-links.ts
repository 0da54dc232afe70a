// The `tests` edges, which join whole files.
import { folderOf, nameOf } from "../modules/project.js";
import { isNamedAsTest, subjectOf } from "../roles.js";
import type { IndexedFile } from "../view.js";
import type { LinkedGraph } from "./edges.js";
import type { Evidence } from "./graph.js";

const LEAST_COMMITS = 3;
/** Of a test's commits, the share that also edit a file which it is seen to test. */
const LEAST_SHARE = 0.5;

/** Whether a runner would take it for tests, and not for their helpers or data. */
export function isTestFile(graph: LinkedGraph, file: IndexedFile): boolean {
  if (file.role !== "test" || file.language === "text" || /^(conftest|__init__)\./.test(nameOf(file.path)))
    return false;
  return graph.symbolsIn(file).some(({ isTest }) => isTest) || (file.language !== "go" && isNamedAsTest(file.path));
}

/** The source files that a test imports, is named after or changes with, each with the best evidence for it. */
export function testLinks(graph: LinkedGraph): (test: IndexedFile) => Map<IndexedFile, Evidence> {
  const { files, history, imports } = graph.view;
  const namesakes = new Map<string, IndexedFile[]>();
  for (const file of files.filter(({ role }) => role === "source"))
    if (!namesakes.get(subjectOf(file.path))?.push(file)) namesakes.set(subjectOf(file.path), [file]);
  const commitsOf = files.map((): (readonly number[])[] => []);
  for (const commit of history.commits) for (const file of commit.files) commitsOf[file]?.push(commit.files);

  return (test) => {
    const commits = commitsOf[test.index] ?? [];
    const shared = new Map<number, number>();
    for (const file of commits.flat()) shared.set(file, (shared.get(file) ?? 0) + 1);
    const named = namesakes.get(subjectOf(test.path)) ?? [];
    const beside = named.filter(({ path }) => folderOf(path) === folderOf(test.path));
    const found: [readonly number[], Evidence][] = [
      [
        [...shared].flatMap(([file, count]) =>
          count >= Math.max(LEAST_COMMITS, commits.length * LEAST_SHARE) ? file : [],
        ),
        "observed",
      ],
      [(beside.length > 0 || named.length > 3 ? beside : named).map(({ index }) => index), "inferred"],
      [imports(test), "resolved"],
    ];
    const links = found.flatMap(([places, evidence]) =>
      places.flatMap((place) => files[place] ?? []).map((file) => [file, evidence] as const),
    );
    return new Map(links.filter(([{ role }]) => role === "source"));
  };
}
