// Each test's result on the base, under the base's exam, and on the candidate.
// The console reads a test's result on the base from the words "failed on the base" in these findings.
import type { Check } from "../check.js";
import { type Details, type Finding, finding, type Rule, some } from "../finding.js";
import { idOf, OUTSIDE_TESTS } from "../reports/results.js";
import type { TestSummary } from "../result.js";
import type { ObservedTest } from "../run/run.js";
import type { Pair } from "../syntax/pairs.js";
import { causeFinding } from "./commands.js";
import { followMoves, suffixAfter } from "./written.js";

type Results = ReadonlyMap<string, ObservedTest>;

export interface Sittings {
  readonly check: Check;
  readonly base: Results;
  /** The base's tests on the candidate's source. It is `candidate` itself if the change leaves the exam alone. */
  readonly exam: Results;
  readonly candidate: Results;
  /** Whether each run got to its end. */
  readonly complete: { readonly base: boolean; readonly exam: boolean; readonly candidate: boolean };
  readonly pairs: readonly Pair[];
  /** What an approval of an edit to this test depends on. */
  contentOf(test: ObservedTest): unknown;
}

type Fate = Exclude<keyof TestSummary, "runners" | "base" | "passed" | "failed" | "skipped">;
type Judged = { readonly fate?: Fate; readonly rule?: Rule; readonly says?: string };

export function compareTests(sittings: Sittings): { summary: Omit<TestSummary, "runners">; findings: Finding[] } {
  const { base, exam, candidate, pairs } = sittings;
  const lacking = (of: Results, from: Results): ObservedTest[] =>
    [...of].flatMap(([id, test]) => (from.has(id) || test.name === OUTSIDE_TESTS ? [] : test));
  const moves = followMoves(lacking(base, candidate), lacking(candidate, base), pairs);
  const renames = exam === candidate ? moves : followMoves(lacking(base, exam), lacking(exam, base), []);
  const taken = new Set([...moves.values(), ...renames.values()]);
  const lists: Record<Fate, string[]> = {
    fixed: [],
    broken: [],
    stillFailing: [],
    removed: [],
    newlySkipped: [],
    added: [],
    moved: [],
    flaky: [],
  };
  const findings: Finding[] = [];
  for (const id of new Set([...base.keys(), ...exam.keys(), ...candidate.keys()])) {
    if (taken.has(id)) continue;
    const [b, e, c] = [base.get(id), exam.get(renames.get(id) ?? id), candidate.get(moves.get(id) ?? id)];
    const test = c ?? e ?? b;
    if (!test) continue;
    const { fate, rule, says } = judgeTest(b, e, c, sittings);
    if (moves.has(id)) lists.moved.push(`${id} -> ${moves.get(id)}`);
    if (fate) lists[fate].push(idOf(test));
    if (rule) findings.push(toFinding(rule, says ?? "", test, sittings));
  }
  const isBaseKnown = sittings.complete.base && base.size > 0;
  const summary = { ...countsOf(candidate), base: isBaseKnown ? countsOf(base) : null, ...lists };
  return { summary, findings: withoutParents(findings) };
}

function countsOf(results: Results): NonNullable<TestSummary["base"]> {
  const count = (status: string): number => [...results.values()].filter((test) => test.status === status).length;
  return { passed: count("passed"), failed: count("failed") + count("flaky"), skipped: count("skipped") };
}

type Result = ObservedTest | undefined;

function judgeTest(b: Result, e: Result, c: Result, { base, exam, candidate, complete, pairs }: Sittings): Judged {
  if (c?.status === "flaky" || e?.status === "flaky" || (b?.status === "flaky" && c?.status === "failed"))
    return { fate: "flaky", rule: "flaky", says: "has both passed and failed on one tree" };
  if (c?.status === "failed") {
    const couldNotRun = !b && e && (!complete.base || failsOutside(base, c));
    if (b?.status === "failed" || couldNotRun)
      return { fate: "stillFailing", rule: "still-failing", says: "fails on the base too" };
    if (b?.status === "passed" || c.name === OUTSIDE_TESTS)
      return { fate: "broken", rule: "test-broken", says: "fails, and did not on the base" };
    return {
      fate: b ? "broken" : "added",
      rule: "test-failing",
      says: b ? "was skipped on the base, and now fails" : "is new, and fails",
    };
  }
  const edited = (says: string): Judged => ({ rule: "exam-edited", says });
  if (b?.name === OUTSIDE_TESTS && !e) {
    const runsNow =
      !b.file ||
      [...exam.values()].some(({ file, status }) => status === "passed" && (file === b.file || file.endsWith(".rs")));
    return runsNow
      ? { fate: "fixed" }
      : { fate: "removed", rule: "test-removed", says: "failed on the base, and no test of it passes now" };
  }
  if (e?.name === OUTSIDE_TESTS) return edited("fails with the base's tests and settings");
  if (!b)
    return e?.status === "failed" ? edited("fails with the base's tests and settings") : c ? { fate: "added" } : {};
  if (b.status === "skipped") return {};
  const was = b.status === "failed" ? "failed" : "passed";
  if (!c) {
    if (!complete.candidate || (failsOutside(candidate, b) && !failsOutside(base, b))) return {};
    return {
      fate: "removed",
      rule: "test-removed",
      says: `${was} on the base, and ${e ? "was removed" : "no longer runs"}`,
    };
  }
  if (c.status === "skipped")
    return {
      fate: "newlySkipped",
      rule: "test-skipped",
      says: `${was} on the base, and is now skipped or expected to fail`,
    };
  if (e?.status === "passed") return b.status === "failed" ? { fate: "fixed" } : {};
  // The base's version could not run, which is reported once. That must not be all that is said of a changed expectation.
  if (!e && (!complete.exam || failsOutside(exam, b))) {
    const lost = lostValues(pairs.find(({ before }) => suffixAfter(b, before) !== undefined));
    return lost.length > 0
      ? edited(`no longer has ${some(lost)} in its assertions, and the base's version does not run`)
      : {};
  }
  return edited(
    `passes only with the change's own tests or settings: the base's version ${e?.status === "failed" ? "fails" : "does not run"}`,
  );
}

function lostValues(pair: Pair | undefined): string[] {
  const [before = [], after = []] = [pair?.before, pair?.after].map((test) =>
    test?.assertions.flatMap(({ values }) => values),
  );
  const count = (values: readonly string[], value: string): number => values.filter((one) => one === value).length;
  return [...new Set(before)].filter((value) => count(after, value) < count(before, value));
}

/** Whether the test's file did not load, or nothing compiled, which is then the one thing to report. */
function failsOutside(results: Results, { file }: ObservedTest): boolean {
  return (
    results.has(idOf({ file, name: OUTSIDE_TESTS })) ||
    (results.size === 1 && [...results.values()][0]?.name === OUTSIDE_TESTS)
  );
}

function toFinding(rule: Rule, says: string, test: ObservedTest, sittings: Sittings): Finding {
  const { check, pairs, exam } = sittings;
  const id = idOf(test);
  if (test.cause && test.status === "failed" && rule !== "exam-edited") return causeFinding(check, test.cause, id);
  const written = pairs.map(({ before, after }) => after ?? before).find((one) => suffixAfter(test, one) !== undefined);
  const why = /^(test-removed|test-skipped)$/.test(rule) ? undefined : (test.message ?? exam.get(id)?.message);
  const details: Details = {
    check: check.id,
    test: id,
    path: /^(still-failing|flaky)$/.test(rule) ? test.file || undefined : (written?.path ?? (test.file || undefined)),
    line: written?.line,
    // A known failure stays known, whatever else changes.
    content: /^(still-failing|flaky)$/.test(rule) ? null : sittings.contentOf(test),
  };
  return finding(rule, `${id} ${says}${why ? `: ${why}` : "."}`, details);
}

/** A test fails or goes with its subtests, and naming those says more. */
function withoutParents(findings: readonly Finding[]): Finding[] {
  const parents = new Set(
    findings.flatMap(
      ({ test, severity }) =>
        test?.split(" > ").map((_, at, parts) => `${severity} ${parts.slice(0, at).join(" > ")}`) ?? [],
    ),
  );
  return findings.filter(({ test, severity }) => !parents.has(`${severity} ${test}`));
}
