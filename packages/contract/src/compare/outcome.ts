import { idOf, OUTSIDE_TESTS } from "../reports/results.js";
import type { ObservedTest, Run } from "../run/run.js";

/** What all the runs of one check on one tree come to. */
export interface Outcome {
  /** The run that speaks for the whole check: the latest of all tests, if there is one. */
  readonly run: Run;
  readonly runs: readonly Run[];
  readonly tests: ReadonlyMap<string, ObservedTest>;
}

export function outcomeOf(runs: readonly Run[] = []): Outcome {
  const run = runs.findLast(({ only }) => !only) ?? runs.at(-1);
  if (!run) throw new Error("A check that was asked for has no run.");
  const tests = new Map<string, ObservedTest>();
  // A test may behave otherwise when it runs alone, so two runs of all outweigh any of a few.
  const whole = runs.filter(({ only }) => !only);
  for (const { report, only } of [run, ...(whole.length > 1 ? whole : runs).filter((other) => other !== run)]) {
    for (const test of report?.tests ?? []) {
      const earlier = tests.get(idOf(test));
      // A test that a selection left out may be reported as skipped. One that failed for want of something has not disagreed.
      if (earlier ? test.status === "skipped" || test.cause : only && !run.only) continue;
      const disagrees = earlier && earlier.status !== "skipped" && earlier.status !== test.status && !earlier.cause;
      tests.set(
        idOf(test),
        disagrees ? { ...earlier, ...test, status: "flaky" } : earlier?.cause ? test : (earlier ?? test),
      );
    }
  }
  // A failure outside the tests has no result to its name when it does not happen.
  for (const [id, test] of tests) {
    if (test.name !== OUTSIDE_TESTS) continue;
    const wasAbsent = runs.some(
      ({ only, report }) => !only && report?.complete && !report.tests.some((other) => idOf(other) === id),
    );
    if (wasAbsent) tests.set(id, { ...test, status: "flaky" });
  }
  return { run, runs, tests };
}
