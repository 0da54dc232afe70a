// What the checks did not get to.
import { posix } from "node:path";
import { isInside } from "@surefoot/common/internal";
import { runsTests, spell } from "../check.js";
import { isFrom } from "../compare/written.js";
import { discoverChecks } from "../discover/discover.js";
import { type Finding, finding, some } from "../finding.js";
import type { Case } from "../plan.js";
import type { TestResult } from "../reports/results.js";
import type { CheckResult } from "../result.js";
import type { Hearing } from "./hearing.js";

export async function unreachedFindings(
  on: Case,
  { edits }: Hearing,
  checks: readonly CheckResult[],
  tests: readonly TestResult[],
): Promise<Finding[]> {
  const testing = checks.filter(({ kind, status }) => kind !== "hidden" && runsTests({ kind }) && status !== "not-run");
  if (testing.length === 0) return on.level === "low" || on.oracle ? [] : [await withNoTests(on)];
  if (testing.some(({ status, tests }) => status === "stopped" || !tests)) return [];
  // Where the change is why no test ran, that has a finding of its own.
  const isSilenced = ({ status, exitStatus, tests }: CheckResult): boolean =>
    Boolean(tests?.removed.length || tests?.newlySkipped.length) || (status === "failed" && exitStatus === 0);
  if (!tests.some(({ status }) => status === "passed") && testing.some(isSilenced)) return [];
  if (tests.every(({ status }) => status === "skipped"))
    return [finding("no-tests-ran", "The test command ran no test.")];
  if (
    !tests.some(({ status }) => status === "passed") &&
    testing.every(({ tests }) => tests?.failed === tests?.stillFailing.length)
  )
    return [
      finding("no-tests-ran", "No test passes, on the base or with the change.", {
        hint: "Run the test command yourself, and fix what it reports.",
      }),
    ];

  const idle = edits.filter(
    ({ path, after, before }) =>
      after?.tests.length && !before?.tests.length && !tests.some((test) => isFrom(test, path)),
  );
  const findings =
    idle.length > 0
      ? [
          finding("not-run", `No check runs the new tests in ${some(idle.map(({ path }) => path))}.`, {
            path: idle[0]?.path,
          }),
        ]
      : [];
  if (on.config.checks.length === 0 || tests.some(({ file }) => !file)) return findings;
  // Discovered checks of a changed project are run. Declared ones take their place, and may miss it.
  const projects = new Set(
    (await discoverChecks(on.base, on.machine)).flatMap(({ kind, cwd }) => (kind === "test" && cwd !== "." ? cwd : [])),
  );
  const missed = [...projects].filter(
    (folder) =>
      on.changed.some((path) => isInside(path, folder)) &&
      !tests.some(({ file }) => isInside(posix.normalize(file), folder)),
  );
  return [
    ...findings,
    ...missed.map((path) =>
      finding("not-reached", `${path} changed and has tests, but no check ran them.`, { path, content: on.tree }),
    ),
  ];
}

/** Commands come from the base, so a project's first test command cannot count yet. Nor should it pass unseen. */
async function withNoTests({ candidate, machine, config, tree }: Case): Promise<Finding> {
  const added =
    config.checks.length > 0
      ? undefined
      : (await discoverChecks(candidate, machine)).find(({ kind }) => kind === "test");
  if (!added) return finding("not-run", "The base has no test command, so no test was run.");
  return finding(
    "not-reached",
    `The change adds the first test command, \`${spell(added.argv, added.cwd)}\`, which was not run.`,
    {
      hint: "Run it yourself. A person can then approve it: see `surefoot gate list`.",
      content: tree,
    },
  );
}
