import { type Check, needsOf, type Plan } from "@surefoot/contract";
import { spell } from "@surefoot/contract/internal";
import { columns, inline } from "../terminal.js";
import { statesOf } from "./verification.js";

export function describePlan(plan: Plan): string {
  const { checks, higher, level } = plan;
  const row = ({ id, argv, cwd, why, nested, optional }: Check): string[] => {
    const when = nested
      ? "; only if it changed and no outer check reaches it"
      : optional
        ? "; left out if the tool is missing"
        : "";
    return [id, spell(argv, cwd), `from ${why}${when}`.replace("from declared", "declared")].map(inline);
  };
  const needs = needsOf(checks);
  const parts = [
    `Would examine ${inline(statesOf(plan))}.`,
    checks.length > 0
      ? `At level ${level}:\n${columns(checks.map(row))}`
      : `The base has no checks at level ${level}. Commit a test script, or declare checks in a file and name it with --config.`,
    higher.length > 0 && `Only at a higher level:\n${columns(higher.map(row))}`,
    needs.length > 0 && `They need a grant for: ${inline(needs.join(", "))}.`,
  ];
  return parts.filter(Boolean).join("\n\n");
}
