import { type Finding, finding } from "../finding.js";
import { idOf, type TestResult } from "../reports/results.js";

const partsOf = (name: string): string[] =>
  name
    .normalize()
    .trim()
    .split(/ > | › |::|\//);

/** Whether `wanted` is a run of whole parts of the test's id, however a runner joins them. A file or a group names all in it. */
function isNamed(test: TestResult, wanted: string): boolean {
  const parts = partsOf(idOf(test));
  const spelled = partsOf(wanted).join(" ");
  return parts.some((_, from) =>
    parts.slice(from).some((_, more) => {
      const run = parts.slice(from, from + more + 1).join(" ");
      return run === spelled || run.replace(/\[.*\]$/, "") === spelled;
    }),
  );
}

/** A required test has to pass on the candidate, and must not fail as the base has it. */
export function requiredFindings(
  required: readonly string[],
  candidate: readonly TestResult[],
  exam: readonly TestResult[],
): Finding[] {
  return required.flatMap((wanted) => {
    const [own, original] = [candidate, exam].map((tests) => tests.filter((test) => isNamed(test, wanted)));
    if (!own?.length) return finding("required-test", `The required test ${wanted} did not run.`, { test: wanted });
    const bad = own.find(({ status }) => status !== "passed") ?? original?.find(({ status }) => status === "failed");
    const how = bad && own.includes(bad) ? `is ${bad.status}` : "fails as the base has it";
    return bad
      ? finding("required-test", `The required test ${idOf(bad)} ${how.replace("is failed", "fails")}.`, {
          test: idOf(bad),
        })
      : [];
  });
}
