import { posix } from "node:path";
import { type Check, runsTests } from "../check.js";
import { type ExamEdit, findExamEdits } from "../exam/exam.js";
import { pairsOf } from "../exam/findings.js";
import { isForTests } from "../exam/roles.js";
import type { Case } from "../plan.js";
import type { Layouts } from "../run/instrument.js";
import type { Runner } from "../run/runner.js";
import type { Pair } from "../syntax/pairs.js";

/** What every check of one verification shares. */
export interface Hearing {
  readonly runner: Runner;
  /** `exam`: the candidate's source with the base's tests and settings. `proof`: the other way round. */
  readonly trees: Readonly<Record<"base" | "exam" | "candidate" | "proof", string>>;
  readonly changed: readonly string[];
  readonly edits: readonly ExamEdit[];
  readonly pairs: readonly Pair[];
}

/** Runs the tests on the base, since those that report there are part of the exam whatever they are called. */
export async function openHearing(on: Case, runner: Runner, checks: readonly Check[]): Promise<Hearing> {
  const { base, candidate, changed, store } = on;
  const [runs] = await Promise.all([
    runner.observe(
      base.id,
      "the base",
      checks.filter(runsTests).map((check) => ({ check })),
    ),
    base.load(changed),
    candidate.load(changed),
  ]);
  const reported = new Set(
    [...runs.values()].flat().flatMap(({ report }) => report?.tests.map(({ file }) => file) ?? []),
  );
  const edits = await findExamEdits(on, on.checks, reported);
  // New data for the tests is no edit to the exam, but the new tests need it.
  const data = on.changes
    .filter(({ path, before }) => !before && isForTests(path))
    .map(({ path, after }) => [path, after ?? null] as const);
  const [exam = candidate.id, proof = base.id] = await Promise.all([
    edits.length > 0
      ? store.edit(candidate.id, new Map(edits.map(({ path, restored }) => [path, restored])))
      : undefined,
    edits.length > 0
      ? store.edit(base.id, new Map([...data, ...edits.map(({ path, carried }) => [path, carried] as const)]))
      : undefined,
  ]);
  return {
    runner,
    trees: { base: base.id, exam, candidate: candidate.id, proof },
    changed,
    edits,
    pairs: pairsOf(edits),
  };
}

export async function readLayouts({ base, candidate, checks }: Case): Promise<Layouts> {
  const modules = [base, candidate].flatMap((tree) =>
    tree.paths.filter((path) => posix.basename(path) === "go.mod").map((path) => ({ tree, path })),
  );
  for (const tree of [base, candidate]) await tree.load(modules.map(({ path }) => path));
  const sources = [...new Set(checks.flatMap(({ cwd }) => [cwd, posix.join(cwd, "src")]))];
  const packages = candidate.paths.flatMap((path): [string, string][] => {
    const folder = posix.dirname(path);
    const isOwn =
      posix.basename(path) === "__init__.py" && sources.includes(posix.dirname(folder)) && !isForTests(path);
    return isOwn && !/^(docs?|examples?|scripts|tools|benchmarks?)$/.test(posix.basename(folder))
      ? [[posix.basename(folder), posix.dirname(folder)]]
      : [];
  });
  return {
    goModules: new Map(
      modules.map(({ tree, path }) => [/^module\s+"?([^\s"]+)/m.exec(tree.text(path))?.[1] ?? "", posix.dirname(path)]),
    ),
    pythonPackages: new Map(packages),
  };
}
