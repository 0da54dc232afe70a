import { addTerm, pick, rarity } from "../bm25.js";
import type { Inquiry, NameMatch } from "../inquiry.js";
import { code } from "../markdown.js";
import { addToEach, sum } from "../scores.js";
import { listed, type Measurement, noScores, type Signal } from "./signal.js";

/** The worth of a name at which a file has half of the signal. */
const HALF_WORTH = 8;

/** Files that define a name in the text. A name counts for less the more files define it, or use it. */
export const definedNames: Signal = {
  name: "definedNames",
  scale: "absolute",
  nominates: true,
  measure(inquiry) {
    // No name can be very rare among few files, so rarity is taken against the most that it can be.
    const most = rarity(1, inquiry.view.files.length) / rarity(1, 1000);
    return definers(inquiry, inquiry.names, (name) => name.rarity / most / HALF_WORTH);
  },
};

/** Files that define a member which the text names with its owner, such as `Parser.parse`. */
export const definedMembers: Signal = {
  name: "definedMembers",
  scale: "absolute",
  measure: (inquiry) => ({
    values: definers(
      inquiry,
      inquiry.names.filter(({ name }) => name.includes(".")),
      () => 1,
    ).values,
  }),
};

/** BM25 of the words in the names that a file defines, so that "parse a date" finds `parseDate`. */
export const nameWords: Signal = {
  name: "nameWords",
  scale: "relative",
  measure(inquiry) {
    const { files } = inquiry.view;
    const values = noScores(inquiry);
    const definitions = new Int32Array(files.map((file) => file.definitions));
    const average = sum(definitions) / definitions.filter(Boolean).length;
    for (const { weight, nameWords: found } of inquiry.terms) {
      const worth = weight * rarity(found.files.length, files.length);
      addTerm(
        values,
        { places: found.files, counts: found.fileCounts, lengths: pick(definitions, found.files) },
        worth,
        average,
      );
    }
    return { values };
  },
};

function definers(inquiry: Inquiry, names: readonly NameMatch[], factor: (name: NameMatch) => number): Measurement {
  const values = noScores(inquiry);
  const shares = names.map((name) => {
    const rivals = sum(Float32Array.from(name.defined.files, (file) => inquiry.standing[file] ?? 0).sort());
    return { name, share: (name.weight * factor(name)) / Math.max(1, rivals) ** 0.85 };
  });
  for (const { name, share } of shares) addToEach(values, name.defined.files, share);
  const reason = (file: number): string => {
    const own = shares.filter(({ name }) => name.defined.files.includes(file)).sort((a, b) => b.share - a.share);
    const strong = own.filter(({ share }) => share * 4 >= (own[0]?.share ?? 0)).map(({ name }) => name.name);
    return `defines ${listed(strong.filter((name) => !strong.some((other) => other.endsWith(`.${name}`))).map(code), 3)}`;
  };
  return { values: values.map((value) => value / (value + 1)), reason };
}
