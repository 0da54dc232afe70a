// What is true of a view whatever the text. A process that keeps its index open works this out once.
import type { IndexView } from "@surefoot/indexer";
import { add, type Scores } from "./scores.js";

export interface Landscape {
  /** For each file, the places of those that it imports, and of those that import it. */
  readonly imports: readonly (readonly number[])[];
  readonly importers: readonly (readonly number[])[];
  /** How many commits edited each file. */
  readonly edits: Scores;
  /** The same, each commit being shared among its source files: for all commits, and for those that also edit a test. */
  readonly shares: Scores;
  readonly testedShares: Scores;
}

/** Has `compute` run once for each view. */
export function perView<T>(compute: (view: IndexView) => T): (view: IndexView) => T {
  const known = new WeakMap<IndexView, T>();
  return (view) => {
    if (!known.has(view)) known.set(view, compute(view));
    return known.get(view) as T;
  };
}

export const landscapeOf = perView((view): Landscape => {
  const { files, history } = view;
  const imports = files.map(view.imports);
  const importers = files.map((): number[] => []);
  imports.forEach((targets, file) => {
    for (let at = 0; at < targets.length; at++) importers[targets[at] ?? 0]?.push(file);
  });
  const none = (): Scores => new Float32Array(files.length);
  const [edits, shares, testedShares] = [none(), none(), none()];
  for (const commit of history.commits) {
    const share = 1 / (commit.files.filter((file) => files[file]?.role === "source").length || 1);
    const isTested = commit.files.some((file) => files[file]?.role === "test");
    for (const file of commit.files) {
      add(edits, file, 1);
      add(shares, file, share);
      if (isTested) add(testedShares, file, share);
    }
  }
  return { imports, importers, edits, shares, testedShares };
});
