// Files that are near the leading ones. These find the second file of a fix, and the helper behind a symptom.
import { landscapeOf, perView } from "../landscape.js";
import { add, groupBy, raise } from "../scores.js";
import { firstGuess } from "./first-guess.js";
import { Loans } from "./lending.js";
import { noScores, type Signal } from "./signal.js";

/** Files that past commits edited together with the leading ones. */
export const coChange: Signal = {
  name: "coChange",
  scale: "absolute",
  measure(inquiry, earlier) {
    const loans = new Loans(inquiry);
    for (const { file, chance } of firstGuess(inquiry, earlier)) loans.lendThroughCommits(file, chance);
    return { values: loans.roots(), reason: (file) => `changes with ${loans.lenderOf(file)}` };
  },
};

/** Files that the leading ones import. One that everything imports gains little. */
export const imported: Signal = {
  name: "imported",
  scale: "absolute",
  nominates: true,
  measure(inquiry, earlier) {
    const { imports, importers } = landscapeOf(inquiry.view);
    const loans = new Loans(inquiry);
    for (const { file, chance } of firstGuess(inquiry, earlier))
      for (const target of imports[file] ?? [])
        loans.lend(file, target, chance / Math.sqrt(importers[target]?.length ?? 1));
    return { values: loans.roots(), reason: (file) => `imported by ${loans.lenderOf(file)}` };
  },
};

/** Files that have the text's words, and also import a leading one or are imported by it. */
export const linked: Signal = {
  name: "linked",
  scale: "absolute",
  measure(inquiry, earlier) {
    const { imports, importers } = landscapeOf(inquiry.view);
    const leading = firstGuess(inquiry, earlier);
    const values = noScores(inquiry);
    for (const { file, chance } of leading) {
      const strength = chance / (leading[0]?.chance ?? 1) / 2;
      for (const other of [...(imports[file] ?? []), ...(importers[file] ?? [])])
        raise(values, other, strength * ((earlier.text?.[other] ?? 0) + (earlier.chunks?.[other] ?? 0)));
    }
    return { values };
  },
};

const folderOf = (path = ""): string => path.slice(0, path.lastIndexOf("/") + 1);
const foldersOf = perView(({ files }) => groupBy(files, ({ path }) => folderOf(path)));

/** Files in the same folder as a leading one. */
export const folder: Signal = {
  name: "folder",
  scale: "absolute",
  measure(inquiry, earlier) {
    const { view } = inquiry;
    const values = noScores(inquiry);
    for (const { file, chance } of firstGuess(inquiry, earlier))
      for (const { index } of foldersOf(view).get(folderOf(view.files[file]?.path)) ?? [])
        if (index !== file) add(values, index, chance);
    return { values };
  },
};
