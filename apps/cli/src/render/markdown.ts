import { count } from "@surefoot/common/internal";
import { spell } from "@surefoot/contract/internal";
import type { Verification } from "@surefoot/tasks";
import { inline } from "../terminal.js";
import { conditionsOf, outcomeOf, standing, statesOf } from "./verification.js";

/** A comment on GitHub holds 65,536 characters. */
const MOST_FINDINGS = 50;

/** In a code span nothing is markup, a link or a mention. A table still needs its bars escaped. */
function literal(text: string): string {
  const shown = inline(text).replaceAll("`", "'");
  return shown ? `\`${shown}\`` : "";
}

export function markdown(result: Verification): string {
  const findings = standing(result);
  const rows = result.checks.map((check) =>
    [check.status, literal(check.id), literal(spell(check.argv)), check.why ? literal(check.why) : outcomeOf(check)]
      .map((cell) => cell.replace(/\\*\|/g, "\\|"))
      .join(" | "),
  );
  const items = findings
    .slice(0, MOST_FINDINGS)
    .map(
      ({ severity, rule, message, hint }) =>
        `- **${rule}** (${severity}): ${literal(message)}\n  Next: ${literal(hint)}`,
    );
  const parts = [
    `## Surefoot: ${result.verdict}`,
    `Examined ${literal(statesOf(result))}. ${literal(conditionsOf(result))}`,
    rows.length > 0 &&
      ["Result | Check | Command | Tests", "--- | --- | --- | ---", ...rows].map((row) => `| ${row} |`).join("\n"),
    items.join("\n"),
    findings.length > items.length && `And ${count(findings.length - items.length, "more finding")}.`,
    `Signed as record ${result.record.sequence}, \`${result.record.hash}\`.`,
  ];
  return parts.filter(Boolean).join("\n\n");
}
