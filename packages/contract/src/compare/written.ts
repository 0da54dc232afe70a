// Ties a runner's results to the tests as they are written.
import { posix } from "node:path";
import { idOf, type TestResult } from "../reports/results.js";
import type { Pair } from "../syntax/pairs.js";
import type { WrittenTest } from "../syntax/test-file.js";

/** Go names only the folder, Cargo only the crate's root, and some formats no file at all. */
export function isFrom({ file }: TestResult, path: string): boolean {
  return (
    file === path ||
    file === "" ||
    (path.endsWith(".go") && posix.dirname(path) === file) ||
    (path.endsWith(".rs") &&
      file.endsWith(".rs") &&
      !/(^|\/)tests\/[^/]+$/.test(path) &&
      !/(^|\/)tests\/[^/]+$/.test(file)) ||
    (path.endsWith(".rs") && path.endsWith(`/${file}`))
  );
}

/** What a result's name has after the test's own, such as a parameter or a subtest. `undefined` if it is another test's. */
export function suffixAfter(result: TestResult, { path, name }: WrittenTest): string | undefined {
  const padded = ` > ${result.name}`;
  const at = name && isFrom(result, path) ? padded.lastIndexOf(` > ${name}`) : -1;
  const rest = padded.slice(at + name.length + 3);
  return at >= 0 && /^($|\[|\(| > | #\d+$)/.test(rest) ? rest : undefined;
}

const leafOf = ({ name }: TestResult): string => name.split(" > ").at(-1) ?? "";

/** For each result that is gone, the new one that is the same test under another name or in another place. */
export function followMoves(
  gone: readonly TestResult[],
  come: readonly TestResult[],
  pairs: readonly Pair[],
): Map<string, string> {
  const free = new Set(come);
  const moves = new Map<string, string>();
  const moved = pairs.filter(({ before, after }) => after && idOfWritten(before) !== idOfWritten(after));
  const signs = [
    (old: TestResult, now: TestResult) =>
      moved.some(({ before, after }) => {
        const suffix = suffixAfter(old, before);
        return (
          suffix !== undefined &&
          after &&
          suffix.replace(/ #\d+$/, "") === suffixAfter(now, after)?.replace(/ #\d+$/, "")
        );
      }),
    (old: TestResult, now: TestResult) =>
      moved.some(({ before, after }) => after && fillsTitle(old, before) && fillsTitle(now, after)),
    // Tests that a loop or a data file makes are not written anywhere, but keep their last name when their group's changes.
    (old: TestResult, now: TestResult) =>
      leafOf(old) === leafOf(now) &&
      !pairs.some(({ before, after }) => !after && suffixAfter(old, before) !== undefined),
    // A name may hold an address, a time or a position.
    (old: TestResult, now: TestResult) =>
      idOf(old).replace(/\b(0x)?[\da-f]*\d[\da-f]*/g, "") === idOf(now).replace(/\b(0x)?[\da-f]*\d[\da-f]*/g, ""),
  ];
  for (const isSame of signs) {
    for (const old of gone) {
      const now = moves.has(idOf(old)) ? undefined : [...free].find((other) => isSame(old, other));
      if (now && free.delete(now)) moves.set(idOf(old), idOf(now));
    }
  }
  return moves;
}

/** Whether a result's name is a title such as `adds %i` or `adds ${a}`, filled in. */
function fillsTitle(result: TestResult, { path, name }: WrittenTest): boolean {
  const pieces = name.split(/%[a-z#]|\$\{[^}]*\}|\$[\w.]+/);
  const pattern = pieces.map((piece) => piece.replace(/\W/g, "\\$&")).join(".*");
  return (
    pieces.length > 1 && pieces.length < 8 && isFrom(result, path) && new RegExp(`^${pattern}$`).test(leafOf(result))
  );
}

function idOfWritten({ path, groups, name }: WrittenTest): string {
  return [path, ...groups, name].join("\0");
}
