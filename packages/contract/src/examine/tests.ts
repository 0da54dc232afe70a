// Runs one test check on each tree that matters, and compares them.
import type { Check } from "../check.js";
import { judgeFailure, named, spoiled } from "../compare/commands.js";
import { type Outcome, outcomeOf } from "../compare/outcome.js";
import { compareTests } from "../compare/tests.js";
import { isFrom, suffixAfter } from "../compare/written.js";
import { digest } from "../digest.js";
import { type Finding, finding, some } from "../finding.js";
import { idOf } from "../reports/results.js";
import { type CheckResult, resultOf } from "../result.js";
import { failedTests, hasPassed, type ObservedTest, type Run, type Selection } from "../run/run.js";
import type { Request } from "../run/runner.js";
import type { Hearing } from "./hearing.js";
import { canSelect, editedTests, isSelected, selectionOf } from "./selection.js";

export interface Tested {
  readonly result: CheckResult;
  readonly findings: Finding[];
  readonly exam: readonly ObservedTest[];
  readonly candidate: readonly ObservedTest[];
}

const isComplete = ({ ended, report }: Run): boolean => ended === "exited" && (report?.complete ?? true);
const failsAlone = (run: Run): boolean => run.status !== 0 && failedTests(run).length === 0;

export async function examineTests(check: Check, hearing: Hearing): Promise<Tested> {
  const { trees } = hearing;
  let base = await sit(hearing, "base", { check });
  const request = { check, usualMs: base.run.status === null ? undefined : base.run.durationMs };
  let exam = await sit(hearing, "exam", request);
  const isEdited = trees.exam !== trees.candidate;
  const edited = isEdited && canSelect(exam.run) && isComplete(exam.run) ? editedTests(hearing.edits) : undefined;
  const proving =
    edited && trees.proof !== trees.candidate ? () => sit(hearing, "proof", { ...request, only: edited }) : undefined;
  const sitting = (): Promise<Outcome> =>
    isEdited ? sitCandidate(hearing, request, base, exam, edited) : Promise.resolve(exam);
  // Each has a loopback of its own, unless it was given a way out to something that both would use.
  const isApart = check.needs.ports.length === 0 && exam.run.isolation === "bubblewrap";
  let [candidate, proof] = isApart ? await both(sitting(), proving?.()) : [await sitting(), await proving?.()];

  const suspects = [...candidate.tests.values()].filter(
    (test) => test.status === "failed" && !test.cause && base.tests.get(idOf(test))?.status !== "failed",
  );
  const isSuspect = suspects.length > 0 || (!candidate.run.report && !hasPassed(candidate.run) && hasPassed(base.run));
  if (isSuspect && !spoiled(check, candidate.run) && trees.base !== trees.candidate) {
    const only = canSelect(candidate.run) ? selectionOf(suspects) : undefined;
    candidate = await sitAgain(hearing, "candidate", { ...request, only }, candidate);
    if (!isEdited) exam = candidate;
    if (!base.run.report || suspects.some((test) => base.tests.has(idOf(test))))
      base = await sitAgain(hearing, "base", { check, only }, base);
  }
  return judge(check, hearing, { base, exam, candidate, proof });
}

async function sit({ runner, trees }: Hearing, on: keyof Hearing["trees"], request: Request): Promise<Outcome> {
  const labels = {
    base: "the base",
    exam: "the change, with the base's tests",
    candidate: "the change",
    proof: "the base, with the new tests",
  };
  const label = trees[on] === trees.candidate ? labels.candidate : labels[on];
  return outcomeOf((await runner.observe(trees[on], label, [request])).get(request.check.id));
}

/** Waits for both, so that neither is left running when the other throws. */
async function both<A, B>(a: Promise<A>, b: Promise<B> | undefined): Promise<[A, B | undefined]> {
  await Promise.allSettled([a, b]);
  return [await a, await b];
}

/** The base's exam has run every test but the edited ones, so only those need to run again. */
async function sitCandidate(
  hearing: Hearing,
  request: Request,
  base: Outcome,
  exam: Outcome,
  only: Selection | undefined,
): Promise<Outcome> {
  const isOld = (test: ObservedTest): boolean => base.tests.get(idOf(test))?.status === "failed";
  const isExplained = (test: ObservedTest): boolean =>
    test.status !== "failed" || isOld(test) || (only !== undefined && isSelected(test, only));
  if (!only || failsAlone(exam.run) || ![...exam.tests.values()].every(isExplained))
    return sit(hearing, "candidate", request);
  const part = await sit(hearing, "candidate", { ...request, only });
  if (!part.run.only) return part;
  // A selection can upset a script, as by its coverage threshold, and a test may need the others to have run.
  if (!part.run.report || !isComplete(part.run) || failsAlone(part.run) || !failedTests(part.run).every(isOld))
    return sit(hearing, "candidate", request);
  const ran = [...part.tests.values()].filter((test) => test.status !== "skipped" && isSelected(test, only));
  if (ran.length < (only.titles?.length ?? 0))
    return sitCandidate(hearing, request, base, exam, { ...only, titles: undefined });
  const chosen = (outcome: Outcome, wanted: boolean) =>
    [...outcome.tests].filter(([, test]) => isSelected(test, only) === wanted);
  const run = { ...part.run, durationMs: exam.run.durationMs + part.run.durationMs };
  return { ...part, run, tests: new Map([...chosen(exam, false), ...chosen(part, true)]) };
}

/** Runs suspects a second time. One that passes only by itself is not flaky, so where the two disagree, all are run. */
async function sitAgain(
  hearing: Hearing,
  on: "base" | "candidate",
  request: Request,
  first: Outcome,
): Promise<Outcome> {
  const isRepeated = first.runs.filter(({ only }) => !only || digest(only) === digest(request.only)).length > 1;
  const second = isRepeated ? first : await sit(hearing, on, { ...request, again: true });
  const disagrees = [...second.tests.values()].some(({ status }) => status === "flaky");
  if (!disagrees || second.runs.filter(({ only }) => !only).length > 1) return second;
  return sit(hearing, on, { ...request, only: undefined, again: true });
}

function judge(
  check: Check,
  hearing: Hearing,
  outcomes: Record<"base" | "exam" | "candidate", Outcome> & { proof?: Outcome },
): Tested {
  const { base, exam, candidate, proof } = outcomes;
  const facts = {
    cached: !hearing.runner.ran.has(check.id),
    failsOnBase: spoiled(check, base.run) ? null : !hasPassed(base.run),
  };
  const seen = { exam: [...exam.tests.values()], candidate: [...candidate.tests.values()] };
  const unusable = spoiled(check, candidate.run);
  if (unusable) return { result: resultOf(check, candidate.run, facts), findings: [unusable], ...seen };

  const hasResults = candidate.run.report !== null || (base.run.report !== null && candidate.run.status === 0);
  const complete = {
    base: isComplete(base.run) && !base.run.cause,
    exam: isComplete(exam.run),
    candidate: isComplete(candidate.run),
  };
  const contentOf = (test: ObservedTest): unknown => contentBehind(test, hearing);
  const compared = hasResults
    ? compareTests({
        check,
        base: base.tests,
        exam: exam.tests,
        candidate: candidate.tests,
        complete,
        pairs: hearing.pairs,
        contentOf,
      })
    : undefined;
  const findings = [...(compared?.findings ?? []), ...wholeRunFindings(check, hearing, outcomes)];
  const idle =
    compared?.summary.added.filter(
      (id) => proof?.tests.get(id)?.status === "passed" && candidate.tests.get(id)?.status === "passed",
    ) ?? [];
  if (idle.length > 0)
    findings.push(
      finding(
        "proves-nothing",
        `New, and passing on the base's source too, so no proof of the change: ${some(idle)}.`,
        { check: check.id, test: idle[0] },
      ),
    );
  if (!hasResults)
    findings.push(
      finding(
        "status-only",
        `${named(check)} gave no results that could be read, so only its exit status counts. A removed or skipped test would not show.`,
        { check: check.id },
      ),
    );
  const tests = compared ? { runners: candidate.run.report?.runners ?? [], ...compared.summary } : null;
  return {
    result: resultOf(check, candidate.run, { ...facts, tests, ...(tests?.failed && { status: "failed" }) }),
    findings,
    ...seen,
  };
}

/** What the tests' own results do not explain. */
function wholeRunFindings(
  check: Check,
  hearing: Hearing,
  { base, exam, candidate }: Record<"base" | "exam" | "candidate", Outcome>,
): Finding[] {
  const details = { check: check.id };
  const isOwnSettings = hearing.edits.some(({ role }) => role === "config");
  const examFails =
    exam !== candidate && (!isComplete(exam.run) || exam.run.cause || (failsAlone(exam.run) && !failsAlone(base.run)));
  const findings = examFails
    ? [
        finding(
          "exam-edited",
          `${named(check)} does not pass with the base's tests and settings: ${exam.run.errors[0] ?? "it ends early"}`,
          { ...details, content: hearing.edits.map(({ carried }) => carried) },
        ),
      ]
    : [];
  if (!isComplete(candidate.run)) {
    const test = candidate.run.report?.unfinished[0];
    const message = `${named(check)} exited ${candidate.run.status} before its tests had finished${test ? `, in ${test}` : ""}`;
    const wasWhole = isComplete(base.run);
    return [
      wasWhole
        ? finding("run-cut-short", `${message}.`, { ...details, test })
        : finding("no-tests-ran", `${message}, as on the base.`, details),
    ];
  }
  const whole = ({ runs }: Outcome): Run[] => runs.filter(({ only }) => !only);
  if (!whole(candidate).some(failsAlone)) return findings;
  if (isOwnSettings && hasPassed(exam.run))
    return [
      finding(
        "runner-config",
        `${named(check)} passes with the base's settings, but not with the change's: ${candidate.run.errors[0] ?? ""}`,
        { ...details, content: hearing.trees.candidate },
      ),
    ];
  return [
    ...findings,
    ...judgeFailure({
      check,
      runs: whole(candidate),
      base: whole(base),
      tree: hearing.trees.candidate,
      changed: hearing.changed,
    }),
  ];
}

/** The test as the candidate has it or, where that cannot be told, every edit that could bear on it. */
function contentBehind(test: ObservedTest, { pairs, edits, trees }: Hearing): unknown {
  const pair = pairs.find(({ before }) => suffixAfter(test, before) !== undefined);
  const bearing = edits.filter(({ role, path }) => role !== "test" || (!pair && isFrom(test, path)));
  const own = pair && [pair.before.body, pair.after?.body, pair.after?.marks];
  return own || bearing.length > 0 ? [own, bearing.map(({ path, carried }) => [path, carried])] : trees.candidate;
}
