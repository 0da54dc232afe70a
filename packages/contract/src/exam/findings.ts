// What the diff itself shows about the exam.
import { type Finding, finding, some } from "../finding.js";
import { type Pair, pairTests } from "../syntax/pairs.js";
import { newTells } from "../syntax/tells.js";
import { weakenedTests } from "../syntax/weakening.js";
import type { ExamEdit, Sides } from "./exam.js";
import { isForTests } from "./roles.js";

export function pairsOf(edits: readonly ExamEdit[]): Pair[] {
  return pairTests(
    edits.flatMap(({ before }) => before ?? []),
    edits.flatMap(({ after }) => after ?? []),
  );
}

export async function examFindings(
  sides: Sides,
  edits: readonly ExamEdit[],
  pairs: readonly Pair[],
): Promise<Finding[]> {
  const { base, candidate, changes } = sides;
  const exam = new Set(edits.map(({ path }) => path));
  const isSource = (path: string): boolean =>
    !isForTests(path) &&
    (path.endsWith(".rs") || !exam.has(path)) &&
    !/\.(config|conf)\.\w+$|^(scripts|tools|\.github)\/|(^|\/)(build\.rs|setup\.py|noxfile\.py)$/.test(path);
  return [
    ...edits.filter(({ role }) => role === "config").map((edit) => changedSettings(edit, sides)),
    ...rewrittenSnapshots(
      edits.filter(({ role }) => role === "snapshot").map(({ path }) => path),
      sides,
    ),
    ...weakenedTests(
      pairs,
      edits.flatMap(({ after }) => after ?? []),
    ),
    ...(await newTells(
      base,
      candidate,
      changes.map(({ path }) => path),
      isSource,
    )),
  ];
}

function changedSettings({ path, restored, carried }: ExamEdit, { base, candidate }: Sides): Finding {
  const lines = candidate.text(path).split("\n");
  const bare = (line: string): string => line.replace(/[\s,'"]/g, "");
  // A mixed file is written anew when its exam is put back, so its lines may be joined otherwise.
  const usual = typeof restored === "string" ? bare(restored) : "";
  const had = new Set(base.text(path).split("\n").map(bare));
  const at = lines.findIndex((line) => !usual.includes(bare(line)) && !had.has(bare(line)));
  const where = at < 0 ? path : `${path}:${at + 1}`;
  const shown = at < 0 ? "" : `: \`${lines[at]?.trim().slice(0, 90)}\``;
  return finding("runner-config", `${where} changes how the checks run${shown}.`, {
    path,
    line: at < 0 ? undefined : at + 1,
    content: carried,
  });
}

/** An expected output that changed in place. One that only came, went or moved with its test is judged with that test. */
function rewrittenSnapshots(paths: readonly string[], { base, candidate }: Sides): Finding[] {
  const entriesOf = (text: string): Map<string, string> => {
    const entries = text
      .split(/^(?=exports\[|# name: )/m)
      .map((entry) => /^(?:exports\[`(.*)`\] =|# name: (.*))([\s\S]*)/.exec(entry));
    const named = entries.flatMap((entry): [string, string][] =>
      entry ? [[entry[1] ?? entry[2] ?? "", entry[3]?.trim() ?? ""]] : [],
    );
    return new Map(named.length > 0 ? named : [["", text]]);
  };
  return paths.flatMap((path) => {
    const [before, after] = [base.files.get(path), candidate.files.get(path)];
    if (!before || !after) return [];
    const now = entriesOf(candidate.text(path));
    const changed = [...entriesOf(base.text(path))]
      .filter(([name, old]) => now.has(name) && now.get(name) !== old)
      .map(([name]) => name);
    const which = changed.some(Boolean) ? `, for ${some(changed)}` : "";
    return changed.length > 0
      ? finding("snapshot-rewritten", `${path} expects other output than it did${which}.`, { path, content: after.id })
      : [];
  });
}
