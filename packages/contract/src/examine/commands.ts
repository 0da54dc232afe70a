// Checks that run no tests.
import type { Check } from "../check.js";
import { judgeFailure, named, spoiled } from "../compare/commands.js";
import { type Finding, finding } from "../finding.js";
import { type CheckResult, resultOf } from "../result.js";
import { hasPassed, type Run } from "../run/run.js";
import type { Hearing } from "./hearing.js";

/** The base is run only when the candidate fails, to see whose fault that is. */
export async function examineCommand(
  check: Check,
  { runner, trees, changed, edits }: Hearing,
): Promise<{ result: CheckResult; findings: Finding[] }> {
  const runsOn = async (tree: string, label: string): Promise<Run[]> =>
    (await runner.observe(tree, label, [{ check }])).get(check.id) ?? [];
  const runs = await runsOn(trees.candidate, "the change");
  const run = runs.at(-1);
  const cached = (): boolean => !runner.ran.has(check.id);
  if (run?.cause?.rule === "missing-tool" && check.optional) {
    const result = resultOf(check, undefined, { why: `it ${run.cause.what}` });
    return {
      result,
      findings: [
        finding("not-run", `${named(check)} ${run.cause.what}, and was left out.`, {
          check: check.id,
          hint: "Install it to have it count.",
        }),
      ],
    };
  }
  const unusable = run && spoiled(check, run);
  if (unusable) return { result: resultOf(check, run), findings: [unusable] };

  const isReconfigured = edits.some(({ role }) => role === "config");
  const original = isReconfigured
    ? (await runsOn(trees.exam, "the change, with the base's settings")).at(-1)
    : undefined;
  if (run && original && hasPassed(original) !== hasPassed(run) && !check.lists) {
    const [how, failed] = hasPassed(run)
      ? ["fails with the base's settings", original]
      : ["passes only with the base's settings", run];
    const found = finding("runner-config", `${named(check)} ${how}: ${failed.errors[0] ?? ""}`, {
      check: check.id,
      content: trees.candidate,
    });
    return { result: resultOf(check, run, { cached: cached() }), findings: [found] };
  }
  // A formatter's complaints about files that the change did not touch need no second opinion.
  const isOwnFault = (one: Run): boolean =>
    !hasPassed(one) &&
    !(check.kind === "format" && one.status === 0 && !one.listed.some((path) => changed.includes(path)));
  const base = runs.some(isOwnFault) ? await runsOn(trees.base, "the base") : [];
  const findings = base.length > 0 ? judgeFailure({ check, runs, base, tree: trees.candidate, changed }) : [];
  const failsOnBase = base.length > 0 ? !base.every(hasPassed) : null;
  return {
    result: resultOf(check, run, { cached: cached(), failsOnBase, status: findings.length > 0 ? "failed" : "passed" }),
    findings,
  };
}
