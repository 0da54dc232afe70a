import { posix } from "node:path";
import { SurefootError } from "@surefoot/common";
import { isInside } from "@surefoot/common/internal";
import type { Workspace } from "@surefoot/workspace";
import { type Check, runsTests } from "../check.js";
import { requiredFindings } from "../compare/required.js";
import { examFindings } from "../exam/findings.js";
import { type Finding, finding, some } from "../finding.js";
import { runAffected } from "../graph/affected.js";
import { graphFindings } from "../graph/findings.js";
import { examineOracle } from "../oracle/examine.js";
import { type Case, CONFIG_FILE, openCase, type Question, type RunSettings } from "../plan.js";
import { needsOf, policyFindings } from "../policy.js";
import { type CheckResult, type Examination, resultOf } from "../result.js";
import { findInstalled } from "../run/installed.js";
import { dependencyFindings } from "../run/lockfiles.js";
import { Runner } from "../run/runner.js";
import { examineCommand } from "./commands.js";
import { type Hearing, openHearing, readLayouts } from "./hearing.js";
import { unreachedFindings } from "./reach.js";
import { examineTests, type Tested } from "./tests.js";

export interface ExamineOptions extends Question, RunSettings {
  /** The needs that the user has allowed, as `needsOf` spells them. */
  granted?: readonly string[];
}

type Seen = Pick<Examination, "checks" | "findings"> &
  Partial<Pick<Examination, "isolation" | "layout" | "toolchain" | "examTree">>;

const SEVERITIES = ["reject", "inconclusive", "review", "note"];

/**
 * Runs the base's checks on a change, and reports what they and the diff show. It writes only to the data folder and
 * to scratch space. Throws for bad input, such as an unknown base or unresolved conflicts.
 */
export function examine(workspace: Workspace, options: ExamineOptions = {}): Promise<Examination> {
  return examineBy(runChecks, workspace, options);
}

/** Runs only the tests that reach the change. Its findings include `partial`, so `decide` never accepts it. */
export function examineAffected(workspace: Workspace, options: ExamineOptions = {}): Promise<Examination> {
  const run = async (on: Case): Promise<Seen> => {
    const runner = await openRunner(on, options);
    return { ...(await runAffected(on, runner, options)), ...runner.conditions() };
  };
  return examineBy(run, workspace, options);
}

async function examineBy(run: typeof runChecks, workspace: Workspace, options: ExamineOptions): Promise<Examination> {
  const on = await openCase(workspace, options);
  const obstacles = await findObstacles(on, options);
  const unrun = (findings: Finding[]): Seen => ({
    findings,
    checks: on.checks.map((check) => resultOf(check, undefined, { why: "see the findings" })),
  });
  const seen =
    obstacles.length > 0 ? unrun(obstacles) : await run(on, options).catch((error) => unrun([asFinding(error)]));
  const findings = [...seen.findings, ...(await policyFindings(on, options))];
  const { from: base, tree, examined, level, requiredLevel, configFile, changed } = on;
  return {
    ...{ base, tree, examined, level, requiredLevel, configFile, changed },
    ...{ isolation: "none", layout: null, toolchain: {}, examTree: null, ...seen },
    oracle: on.oracle?.digest ?? null,
    scope: [...new Set(options.scope)].sort(),
    require: [...new Set(options.require)].sort(),
    needsChange: options.needsChange ?? false,
    grants: obstacles.length > 0 ? [] : needsOf(on.checks),
    findings: findings.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
  };
}

/** What would make running anything pointless. */
async function findObstacles(on: Case, { granted = [] }: ExamineOptions): Promise<Finding[]> {
  if (on.checks.length === 0 && !on.oracle) {
    const late = on.changed.find((path) => CONFIG_FILE.test(path));
    const hint = late
      ? `Checks come from the base. Commit ${late} first, or name it with --config.`
      : on.higher.length > 0
        ? "Use a higher --level."
        : undefined;
    return [
      finding("no-checks", `No checks were found in the base${on.higher.length > 0 ? ` at level ${on.level}` : ""}.`, {
        hint,
      }),
    ];
  }
  const wanting = needsOf([...on.checks, ...(on.oracle ? [{ needs: on.config.verify }] : [])]).filter(
    (need) => !granted.includes(need),
  );
  const ungranted = wanting.length > 0 ? [finding("not-granted", `The checks ask for: ${some(wanting, 8)}.`)] : [];
  return [
    ...ungranted,
    ...(await dependencyFindings(
      on.workspace.root,
      on.candidate,
      on.checks.filter((check) => isWanted(check, on)),
      on.machine,
    )),
  ];
}

function asFinding(error: unknown): Finding {
  if (!(error instanceof SurefootError) || error.code !== "SANDBOX_UNAVAILABLE") throw error;
  return finding("no-sandbox", error.message, {
    hint: `${error.hint} --unconfined runs without a sandbox, and is recorded.`,
  });
}

function isWanted({ nested, cwd }: Check, { changed }: Case): boolean {
  return !nested || changed.some((path) => isInside(path, cwd));
}

async function openRunner(on: Case, options: ExamineOptions): Promise<Runner> {
  const [installed, layouts] = await Promise.all([findInstalled(on.workspace, on.base, on.candidate), readLayouts(on)]);
  return new Runner(on, installed, layouts, options);
}

async function runChecks(on: Case, options: ExamineOptions): Promise<Seen> {
  const runner = await openRunner(on, options);
  const outer = on.checks.filter(({ nested }) => !nested);
  const hearing = await openHearing(on, runner, outer);
  // In one go, so that they share a sandbox and a build.
  const together = outer.filter((check) => !runsTests(check) || hearing.trees.exam === on.tree);
  await runner.observe(
    on.tree,
    "the change",
    together.map((check) => ({ check, usualMs: runner.usualMs(on.base.id, check) })),
  );

  const tested: Tested[] = [];
  const checks: CheckResult[] = [];
  const findings = await examFindings(on, hearing.edits, hearing.pairs);
  for (const check of [...outer, ...on.checks.filter(({ nested }) => nested)]) {
    const why = check.nested ? whyNotNested(check, on, tested) : undefined;
    if (why === "") continue;
    const { result, findings: own } = why
      ? { result: resultOf(check, undefined, { why }), findings: [] }
      : await examineOne(check, hearing, tested);
    checks.push(result);
    findings.push(...own);
  }
  const hidden = await examineOracle(on, runner);
  const all = (which: "candidate" | "exam") => tested.flatMap((one) => one[which]);
  findings.push(...hidden.findings, ...(await unreachedFindings(on, hearing, checks, all("candidate"))));
  findings.push(...(await graphFindings(on, { checks, tests: all("candidate") }, options)));
  if (!checks.some(({ status }) => status === "stopped"))
    findings.push(...requiredFindings(options.require ?? [], all("candidate"), all("exam")));
  const examTree = hearing.trees.exam === on.tree ? null : hearing.trees.exam;
  return { checks: [...checks, ...hidden.checks], findings, examTree, ...runner.conditions() };
}

async function examineOne(
  check: Check,
  hearing: Hearing,
  tested: Tested[],
): Promise<Pick<Tested, "result" | "findings">> {
  if (!runsTests(check)) return examineCommand(check, hearing);
  const one = await examineTests(check, hearing);
  tested.push(one);
  return one;
}

/** Why an inner project's own check is not run. Empty if the outer one has done its work, which is not worth a line. */
function whyNotNested(check: Check, on: Case, tested: readonly Tested[]): string | undefined {
  const isReached = tested.some(
    ({ result, candidate }) =>
      result.kind === check.kind && candidate.some(({ file }) => isInside(file, posix.normalize(check.cwd))),
  );
  if (isReached || (!runsTests(check) && (check.ecosystem === "javascript" || !isWanted(check, on)))) return "";
  return isWanted(check, on) ? undefined : "it did not change, and no other check was seen to reach it";
}
