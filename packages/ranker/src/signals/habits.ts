// What sort of file a fix tends to be in, whatever the text.
import type { IndexView } from "@surefoot/indexer";
import { landscapeOf, perView } from "../landscape.js";
import type { Scores } from "../scores.js";
import type { Signal } from "./signal.js";

function habit(name: string, compute: (view: IndexView) => Scores): Signal {
  const valuesOf = perView(compute);
  return { name, scale: "absolute", measure: ({ view }) => ({ values: valuesOf(view) }) };
}

/** Files in the language that most commits edit. */
export const mainLanguage = habit("mainLanguage", (view) => {
  const { shares } = landscapeOf(view);
  const byLanguage = new Map<string, number>();
  for (const { index, language, role } of view.files)
    if (role === "source") byLanguage.set(language, (byLanguage.get(language) ?? 0) + (shares[index] ?? 0));
  // A few commits say little, so each language starts with some.
  const worth = (share = 0): number => Math.sqrt(share + 10);
  const most = worth(Math.max(0, ...byLanguage.values()));
  return new Float32Array(view.files.map(({ language }) => worth(byLanguage.get(language)) / most));
});

/** Files that, for their size, are often edited together with a test, as a fix is. */
export const oftenFixed = habit("oftenFixed", (view) => {
  const { testedShares } = landscapeOf(view);
  return new Float32Array(
    view.files.map(({ index, words }) => Math.min(1, Math.log1p((testedShares[index] ?? 0) / (1 + words / 2000)) / 3)),
  );
});

/** Files that few commits edit and few files import. Signals of history and of imports favour the others unduly. */
export const narrow = habit("narrow", (view) => {
  const { edits, importers } = landscapeOf(view);
  const few = (count = 0): number => 1 / (1 + Math.log1p(count));
  return edits.map((count, file) => (2 * few(count) + few(importers[file]?.length)) / 3);
});
