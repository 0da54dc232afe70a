// The quick check: only the tests that reach a change. It shows a fault early, and can never show that there is none.

import { isInside } from "@surefoot/common/internal";
import { impactOfDiff } from "@surefoot/indexer/impact";
import { languageOf } from "@surefoot/indexer/internal";
import { type Check, type Ecosystem, runsTests } from "../check.js";
import { named, spoiled } from "../compare/commands.js";
import { outcomeOf } from "../compare/outcome.js";
import { isFrom } from "../compare/written.js";
import { type Finding, finding, some } from "../finding.js";
import type { Case, RunSettings } from "../plan.js";
import { idOf, OUTSIDE_TESTS } from "../reports/results.js";
import { type CheckResult, resultOf } from "../result.js";
import { hasPassed, type Selection } from "../run/run.js";
import type { Runner } from "../run/runner.js";
import { withGraphs } from "./graphs.js";

const TESTS_OF: Partial<Record<Ecosystem, RegExp>> = {
  javascript: /\.[cm]?[jt]sx?$/,
  python: /\.py$/,
  go: /\.go$/,
  cargo: /\.rs$/,
  maven: /\.java$/,
};

export async function runAffected(
  on: Case,
  runner: Runner,
  settings: RunSettings,
): Promise<{ checks: CheckResult[]; findings: Finding[] }> {
  const reaching = await findReaching(on, settings);
  const checks: CheckResult[] = [];
  const findings: Finding[] = [];
  for (const check of on.checks.filter(({ kind }) => runsTests({ kind }))) {
    const files = [...reaching.keys()].filter(
      (path) => isInside(path, check.cwd) && (TESTS_OF[check.ecosystem]?.test(path) ?? true),
    );
    const only = { files, names: [...new Set(files.flatMap((path) => reaching.get(path) ?? []))] };
    const own = files.length > 0 ? await runSelected(on, runner, check, only) : undefined;
    checks.push(own?.result ?? resultOf(check, undefined, { why: "none of its tests reaches the change" }));
    findings.push(...(own?.findings ?? []));
  }
  const unlinked = on.changed.filter((path) => languageOf(path) === "text");
  const message = [
    reaching.size > 0
      ? `Only the tests that reach the change were chosen: ${some([...reaching.keys()], 8)}.`
      : "No test was seen to reach the change, so none was run.",
    ...(unlinked.length > 0 ? [`Tests that only read ${some(unlinked)} are not among them.`] : []),
  ];
  return { checks, findings: [...findings, finding("partial", message.join(" "))] };
}

/** The files of the tests, each with the names by which Go and Rust choose those in it. */
function findReaching(on: Case, settings: RunSettings): Promise<Map<string, string[]>> {
  return withGraphs(on, settings, (base, candidate) => {
    const { tests, nearbyTests } = impactOfDiff(base, candidate, { hops: 1, allTests: true });
    const chosen = new Set([...tests, ...nearbyTests]);
    const files = candidate.view.files.filter(({ path }) => chosen.has(path));
    const namesIn = (file: (typeof files)[number]): string[] =>
      /^(go|rust)$/.test(file.language)
        ? candidate
            .symbolsIn(file)
            .filter(({ isTest }) => isTest)
            .map(({ name }) => name)
        : [];
    return new Map(files.map((file) => [file.path, namesIn(file)]));
  });
}

async function runSelected(
  on: Case,
  runner: Runner,
  check: Check,
  only: Selection,
): Promise<{ result: CheckResult; findings: Finding[] }> {
  const sit = async (tree: string, label: string, files = only.files) =>
    outcomeOf((await runner.observe(tree, label, [{ check, only: { ...only, files } }])).get(check.id));
  const { run, tests } = await sit(on.tree, "the change");
  const facts = { cached: !runner.ran.has(check.id) };
  const unusable = spoiled(check, run);
  if (unusable) return { result: resultOf(check, run, facts), findings: [unusable] };

  const chosen = [...tests.values()].filter((test) => only.files.some((path) => isFrom(test, path)));
  const having = (status: string): string[] => chosen.filter((test) => test.status === status).map(idOf);
  const failed = chosen.filter(({ status }) => status === "failed");
  const old = only.files.filter((path) => on.base.files.has(path));
  const base = failed.length > 0 && old.length > 0 ? (await sit(on.base.id, "the base", old)).tests : undefined;
  const findings = failed.map((test) => {
    const [id, was] = [idOf(test), base?.get(idOf(test))?.status];
    const rule =
      was === "failed" ? "still-failing" : was || test.name === OUTSIDE_TESTS ? "test-broken" : "test-failing";
    return finding(rule, `${id} fails${was === "failed" ? ", as on the base" : ""}: ${test.message ?? ""}`, {
      check: check.id,
      test: id,
    });
  });
  // A coverage threshold fails any selection, so an exit status counts only where there are no results.
  const isFailed = chosen.length > 0 ? failed.length > 0 : !hasPassed(run);
  if (isFailed && failed.length === 0)
    findings.push(finding("check-failed", `${named(check)} fails: ${run.errors[0] ?? ""}`, { check: check.id }));
  const ids = (rule: string): string[] => findings.flatMap((one) => (one.rule === rule ? (one.test ?? []) : []));
  const summary = run.report && {
    ...{
      runners: run.report.runners,
      passed: having("passed").length,
      failed: failed.length,
      skipped: having("skipped").length,
    },
    ...{ broken: ids("test-broken"), stillFailing: ids("still-failing"), flaky: having("flaky") },
    ...{ base: null, fixed: [], removed: [], newlySkipped: [], added: [], moved: [] },
  };
  return {
    result: resultOf(check, run, { ...facts, status: isFailed ? "failed" : "passed", tests: summary }),
    findings,
  };
}
