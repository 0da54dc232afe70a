import type { Finding } from "./finding.js";

export type Verdict = "accepted" | "rejected" | "needs-review" | "inconclusive";

/** All that a verdict depends on. */
export interface Facts {
  readonly findings: readonly Pick<Finding, "severity" | "key">[];
  readonly checks: readonly { readonly status: "passed" | "failed" | "stopped" | "not-run" }[];
}

/** The findings that stand in the way of acceptance. */
export function blocking<T extends Facts["findings"][number]>(
  findings: readonly T[],
  approved: ReadonlySet<string>,
): T[] {
  return findings.filter(
    ({ severity, key }) => severity === "reject" || (severity !== "note" && !(key && approved.has(key))),
  );
}

/** `approved` holds the keys of the findings that a person has approved. */
export function decide({ findings, checks }: Facts, approved: ReadonlySet<string> = new Set()): Verdict {
  const severities = new Set(blocking(findings, approved).map(({ severity }) => severity));
  if (severities.has("reject")) return "rejected";
  const statuses = new Set(checks.map(({ status }) => status));
  if (severities.has("inconclusive") || statuses.has("stopped") || !(statuses.has("passed") || statuses.has("failed")))
    return "inconclusive";
  return severities.has("review") ? "needs-review" : "accepted";
}
