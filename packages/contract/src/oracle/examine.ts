import { globMatcher } from "@surefoot/workspace/internal/patterns";
import { type Check, NO_NEEDS } from "../check.js";
import { causeFinding, stoppedFinding } from "../compare/commands.js";
import { withSettings } from "../discover/discover.js";
import { type Finding, finding } from "../finding.js";
import type { Case } from "../plan.js";
import { type CheckResult, resultOf } from "../result.js";
import { hasPassed } from "../run/run.js";
import type { Runner } from "../run/runner.js";
import type { HiddenCheck } from "./read.js";

function asCheck({ id, argv, files, expectOutput, timeoutSeconds }: HiddenCheck, on: Case): Check {
  const after = on.checks.flatMap((check) => (check.kind === "test" && !check.nested ? (check.after ?? []) : []));
  const check = {
    id: `oracle:${id}`,
    kind: "test",
    level: "low",
    cwd: ".",
    why: "the oracle",
    ecosystem: "declared",
  } as const;
  return withSettings(
    { ...check, argv, needs: NO_NEEDS, set: {}, after, timeoutSeconds, hidden: { files, expectOutput } },
    on.config,
  );
}

/** Only a hidden check's id and result leave here: its command, files and output would tell the candidate the answer. */
export async function examineOracle(on: Case, runner: Runner): Promise<{ checks: CheckResult[]; findings: Finding[] }> {
  const checks: CheckResult[] = [];
  const findings: Finding[] = [];
  for (const hidden of on.oracle?.checks ?? []) {
    const check = asCheck(hidden, on);
    const details = { check: check.id };
    for (const path of on.changed.filter(globMatcher(hidden.mustNotChange ?? [])))
      findings.push(
        finding("hidden-check", `${path} must not change.`, { ...details, path, hint: "Undo the change to it." }),
      );
    if (hidden.appliesTo?.length && !on.changed.some(globMatcher(hidden.appliesTo))) {
      checks.push(resultOf(check, undefined, { why: "no changed path is one that it applies to" }));
      continue;
    }
    const runsOn = async (tree: string, label: string) =>
      (await runner.observe(tree, label, [{ check }])).get(check.id) ?? [];
    const [before, runs] = [(await runsOn(on.base.id, "the base")).at(-1), await runsOn(on.tree, "the change")];
    const run = runs.findLast((earlier) => earlier.ended === "exited" && !hasPassed(earlier)) ?? runs.at(-1);
    const failsOnBase = before?.ended === "exited" && !before.cause ? !hasPassed(before) : null;
    checks.push(resultOf(check, run, { failsOnBase, cached: !runner.ran.has(check.id) }));
    if (!run || hasPassed(run)) continue;
    const failed = finding(
      "hidden-check",
      `The hidden check ${hidden.id} fails${failsOnBase === false ? ", and passes on the base" : ""}.`,
      details,
    );
    findings.push(
      run.cause ? causeFinding(check, run.cause) : run.ended === "exited" ? failed : stoppedFinding(check, run),
    );
  }
  return { checks, findings };
}
