// What the graph says of a change: whom it leaves behind, and what in it no test gets to.
import type { Graph } from "@surefoot/indexer";
import { languageOf, roleOf, whySkipped } from "@surefoot/indexer/internal";
import { changedDeclarations, type DeclarationChange, type ReachingTest } from "@surefoot/indexer/internal/impact";
import { lineMatcher } from "@surefoot/workspace/internal/patterns";
import { runsTests } from "../check.js";
import { isFrom } from "../compare/written.js";
import { type Finding, finding, some } from "../finding.js";
import type { Case, RunSettings } from "../plan.js";
import type { TestResult } from "../reports/results.js";
import type { CheckResult } from "../result.js";
import { withGraphs } from "./graphs.js";

const MAX_CONSUMERS = 50;
/** Where no policy asks for it, tests are looked for only for this many declarations. */
const MAX_NOTED = 100;
/** What has code of its own to run. */
const RUNS = /^(function|method|class|variable|macro|route|module)$/;

export interface TestOutcomes {
  readonly checks: readonly CheckResult[];
  readonly tests: readonly TestResult[];
}

export async function graphFindings(on: Case, outcomes: TestOutcomes, settings: RunSettings): Promise<Finding[]> {
  if (!on.changed.some(isSource)) return [];
  return withGraphs(on, settings, (base, candidate) => {
    const changes = changedDeclarations(base, candidate).filter(({ isAside }) => !isAside);
    return [...changes.flatMap(staleFinding), ...untestedFindings(on, changes, candidate, outcomes)];
  });
}

function isSource(path: string): boolean {
  return languageOf(path) !== "text" && roleOf(path) === "source";
}

function staleFinding(changed: DeclarationChange): Finding[] {
  const { symbol, kind, path, line, change, renamedTo, digest } = changed;
  const what = { remove: "was removed", rename: `was renamed to ${renamedTo}`, signature: "has a new signature" };
  if (!changed.isExported || (change !== "remove" && change !== "rename" && change !== "signature")) return [];
  const consumers = changed.consumers();
  const stale = consumers.filter(({ verdict }) => verdict === "breaking");
  if (stale.length === 0) return [];
  const places = [...new Set(stale.map((one) => `${one.path}:${one.line}`))];
  const found = finding(
    "stale-consumer",
    `${symbol} in ${path} ${what[change]}, and is still used as before at ${some(places)}.`,
    {
      path,
      line: change === "signature" ? line : undefined,
      content: [symbol, change, digest, stale.map((one) => [one.path, one.symbol])],
    },
  );
  const listed = { consumers: consumers.slice(0, MAX_CONSUMERS), truncated: consumers.length > MAX_CONSUMERS };
  return [{ ...found, impact: { symbol, kind, path, line, change, renamedTo, ...listed } }];
}

function untestedFindings(
  on: Case,
  changes: readonly DeclarationChange[],
  candidate: Graph,
  outcomes: TestOutcomes,
): Finding[] {
  const testing = outcomes.checks.filter(
    ({ kind, status }) => kind !== "hidden" && runsTests({ kind }) && status !== "not-run",
  );
  if (on.level === "low" || testing.some(({ status }) => status === "stopped")) return [];
  const isRequired = lineMatcher(on.config.require_tests);
  const hasPassed = passing(outcomes.tests, testing);
  const isUntested = (change: DeclarationChange): boolean => {
    for (const test of change.tests()) if (hasPassed(test)) return false;
    return true;
  };
  const live = changes.filter(({ change, kind }) => change !== "remove" && RUNS.test(kind));
  const nameOf = ({ symbol, renamedTo }: DeclarationChange): string => renamedTo ?? symbol;

  const required = live
    .filter((change) => isRequired(change.path) && isUntested(change))
    .map((change) => {
      const { path, line, digest } = change;
      return finding("needs-test", `No passing test reaches ${nameOf(change)} in ${path}.`, {
        path,
        line,
        content: [nameOf(change), digest],
      });
    });
  // Otherwise a "generated" comment at the top of a file would do away with the policy.
  const unseen = candidate.view.skipped.flatMap(({ path, reason }) => {
    const isDue = isRequired(path) && isSource(path) && on.changed.includes(path);
    const details = { path, content: on.candidate.files.get(path) };
    return isDue
      ? finding("needs-test", `What reaches ${path} cannot be told, since ${whySkipped(reason)}.`, details)
      : [];
  });
  const isAllWell = testing.length > 0 && testing.every(({ status }) => status === "passed");
  const noted = (isAllWell ? live : [])
    .filter(({ path }) => !isRequired(path))
    .slice(0, MAX_NOTED)
    .filter(isUntested);
  const notes = [...new Set(noted.map(({ path }) => path))].map((path) => {
    const own = noted.filter((change) => change.path === path);
    return finding("untested", `No passing test was seen to reach ${some(own.map(nameOf), 8)} in ${path}.`, {
      path,
      line: own[0]?.line,
    });
  });
  return [...required, ...unseen, ...notes];
}

/** A test whose own result cannot be picked out counts as its file does, and with no results, as its check does. */
function passing(results: readonly TestResult[], testing: readonly CheckResult[]): (test: ReachingTest) => boolean {
  if (results.length === 0) return () => testing.some(({ status }) => status === "passed");
  const byPath = new Map<string, TestResult[]>();
  return ({ path, name }) => {
    const inFile = byPath.get(path) ?? results.filter((result) => isFrom(result, path));
    byPath.set(path, inFile);
    const own = inFile.filter((result) =>
      result.name.split(" > ").some((part) => part.replace(/\[.*| #\d+$/, "") === name),
    );
    // A name that is written plainly and is not among the results belongs to a test that did not run.
    const isPlain = name !== null && /^\w+$/.test(name) && /\.(py|go|rs)$/.test(path);
    return (own.length > 0 || isPlain ? own : inFile).some(({ status }) => status === "passed");
  };
}
