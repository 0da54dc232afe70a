import { decide, type Examination } from "@surefoot/contract";
import { inline, paint } from "../terminal.js";
import { checkTable, findingLines, statesOf } from "./verification.js";

const MOST_FINDINGS = 9;

export function describeAffected(seen: Examination): { json: object; text: string } {
  const { base, checks, findings } = seen;
  const ran = checks.filter(({ status }) => status !== "not-run");
  const passed = ran.length > 0 ? ran.every(({ status }) => status === "passed") : null;
  const [color, said] =
    passed === null
      ? (["yellow", "no test ran"] as const)
      : passed
        ? (["green", "passed"] as const)
        : (["red", "failed"] as const);
  const parts = [
    `${paint(["bold", color], `PARTIAL: ${said}`)}\nExamined ${inline(statesOf(seen))}.`,
    ran.length > 0 && checkTable(checks),
    findingLines(findings, MOST_FINDINGS).join("\n"),
  ];
  const json = {
    ...seen,
    verdict: decide(seen),
    partial: true,
    passed,
    base: base.commit ?? base.tree,
    baseTree: base.tree,
  };
  return { json, text: parts.filter(Boolean).join("\n\n") };
}
