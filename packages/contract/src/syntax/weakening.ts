import { type Finding, finding } from "../finding.js";
import { type Assertion, GUARDS } from "./assertion.js";
import type { Pair } from "./pairs.js";
import type { TestFile, WrittenTest } from "./test-file.js";

/** Marks that let a test fail, or stay out of a run on some other machine. */
const EXCUSES =
  /\b(fails|failing|xfail|expectedFailure|should_panic|expected\b|retry|flaky|skip\w*|runIf|todo|only|ignore|Disabled\w*|cfg\w*)/g;

const FATES: Record<Assertion["guard"], string> = {
  plain: "",
  deferred: "is now in a function that may never be called",
  conditional: "now runs only on some condition",
  swallowed: "can no longer fail the test",
  unreachable: "is never reached",
};

/** Tests that still exist, but ask less than they did. Running cannot show this while they pass either way. */
export function weakenedTests(pairs: readonly Pair[], files: readonly TestFile[]): Finding[] {
  const origins = new Map(pairs.map(({ before, after }) => [after, before]));
  const arrivals = files
    .flatMap(({ tests, helpers }) => [...tests, helpers])
    .flatMap((test) => without(test.assertions, origins.get(test)?.assertions ?? [], isSame));
  return pairs.flatMap(({ before, after }) => {
    const [problem, line] = (after && weakness(before, after, arrivals)) ?? [];
    if (!after || !problem) return [];
    const test = [...after.groups, after.name].join(" > ") || undefined;
    const content = [after.body, after.marks, after.rows, after.assertions.map(({ key, guard }) => [key, guard])];
    return finding("assertion-weakened", `${after.path}:${line}${test ? `, in ${test}` : ""}: ${problem}.`, {
      path: after.path,
      line,
      test,
      content,
    });
  });
}

const rank = ({ guard }: Assertion): number => GUARDS.indexOf(guard);
const isSame = (a: Assertion, b: Assertion): boolean => a.key === b.key && a.guard === b.guard;

/** `arrivals` are the assertions that are new to their test, among which one that moved will be. */
function weakness(
  before: WrittenTest,
  after: WrittenTest,
  arrivals: readonly Assertion[],
): [string, number] | undefined {
  const [excuse] = without(after.marks.match(EXCUSES) ?? [], before.marks.match(EXCUSES) ?? []);
  if (excuse) return [`it is now marked ${excuse}`, after.line];

  const added = without(after.assertions, before.assertions, isSame);
  const gone = without(before.assertions, after.assertions, isSame).filter(
    ({ strength, guard }) => strength > 0 && guard !== "unreachable",
  );
  const lost = gone.filter((old) => !arrivals.some((other) => other.key === old.key && rank(other) <= rank(old)));
  const standIns = added
    .filter((other) => !gone.some(({ key }) => key === other.key))
    .sort((a, b) => a.strength - b.strength);
  for (const old of lost.sort((a, b) => b.strength - a.strength)) {
    const at = standIns.findIndex((other) => other.strength >= old.strength && rank(other) <= rank(old));
    if (at >= 0) {
      standIns.splice(at, 1);
      continue;
    }
    const guarded = added.find((other) => other.key === old.key) ?? standIns.find((other) => rank(other) > rank(old));
    if (guarded) return [`\`${guarded.text}\` ${FATES[guarded.guard]}`, guarded.line];
    const weaker = standIns.at(-1);
    return weaker
      ? [`\`${old.text}\` became \`${weaker.text}\``, weaker.line]
      : [`\`${old.text}\` is gone`, after.line];
  }

  // A value that the test expects may well become a constant. The one that it checks may not.
  const [fixed] =
    [...before.subjects].find(
      ([name, from]) => from === "call" && after.subjects.get(name) === "constant" && !/want|expect/i.test(name),
    ) ?? [];
  if (fixed && after.name) return [`\`${fixed}\` came from a call, and is now a constant`, after.line];

  const dropped = without(before.rows, after.rows).length;
  const isOnlyDropped = dropped > 0 && without(after.rows, before.rows).length === 0 && added.length === 0;
  return isOnlyDropped ? [`it tries ${dropped} fewer of its cases`, after.line] : undefined;
}

/** What is left of `items` when each of `others` has taken one match away. */
function without<T>(items: readonly T[], others: readonly T[], matches: (a: T, b: T) => boolean = Object.is): T[] {
  const left = [...items];
  for (const other of others) {
    const at = left.findIndex((item) => matches(item, other));
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}
