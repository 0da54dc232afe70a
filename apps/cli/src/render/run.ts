import { count, money } from "@surefoot/common/internal";
import type { DriverEvent } from "@surefoot/provider-bridge/drivers";
import type { RunReport } from "@surefoot/runner";
import { describeCall } from "@surefoot/runner/board";
import { inline, paint } from "../terminal.js";

const MOST_FINDINGS = 8;

/** A line for what a person would want to follow. */
export function describeEvent(event: DriverEvent): string | undefined {
  if (event.kind === "tool") return describeCall(event.name, event.call);
  return event.kind === "text" ? `"${event.text}"` : event.kind === "warning" ? event.message : undefined;
}

function describeSpent({ minutes, turns, tokens, dollars, estimated }: RunReport["spent"]): string {
  return [
    minutes < 1 ? `${Math.round(minutes * 60)} s` : `${minutes.toFixed(1)} min`,
    turns > 0 || tokens !== null ? count(turns, "turn") : [],
    tokens === null ? "tokens not reported" : `${count(tokens, "token")}${estimated ? " (estimated)" : ""}`,
    dollars === null ? "cost not known" : money(dollars),
  ]
    .flat()
    .join(", ");
}

function describeReview({
  agent,
  model,
  fallback,
  approves,
  summary,
  concerns,
}: NonNullable<RunReport["review"]>): string[] {
  const by = `${agent}${model ? ` (${model})` : ""}`;
  if (approves === null) return [`No review was had from ${by}. ${summary}`];
  const label = fallback ? ", a fallback that is not known to be another vendor's" : "";
  return [
    `Review by ${by}${label}: ${approves ? "approves" : "does not approve"}. ${summary}`,
    ...concerns.map((one) => `  - ${one}`),
  ];
}

export function describeRun(report: RunReport): string {
  const { id, state, why, hint, branch, commit, record, worktree, findings, sessions, review, applied } = report;
  const color = state === "accepted" ? "green" : /failed|error/.test(state) ? "red" : "yellow";
  const said = sessions.at(-1)?.said;
  const unguarded = sessions.filter(({ hooks }) => hooks === "skipped").length;
  const shown = branch ? [] : findings.slice(0, MOST_FINDINGS);
  const lines = [
    why ?? [],
    shown.map(({ rule, message }) => `  ${rule}: ${message.slice(0, 300)}`),
    !branch && findings.length > shown.length ? `  and ${findings.length - shown.length} more` : [],
    branch
      ? `The branch ${branch} is at ${commit?.slice(0, 7)}${record ? `, and record ${record.slice(0, 12)} accepts it` : ""}.`
      : [],
    said ? `The worker said: ${said.replace(/\s+/g, " ").slice(0, 400)}` : [],
    review ? describeReview(review) : [],
    unguarded > 0
      ? `Warning: Surefoot's hooks did not fire in ${count(unguarded, "session")}, so the guard was not in force.`
      : [],
    sessions.length > 0 ? `Used: ${count(report.attempts, "attempt")}, ${describeSpent(report.spent)}.` : [],
    worktree && !branch && sessions.length > 0 ? `The work so far is in ${worktree}` : [],
    applied ? `It was applied, as ${applied.slice(0, 7)}.` : (hint ?? []),
  ];
  return [`${paint(["bold", color], state.toUpperCase())} ${id}`, ...lines.flat().map(inline)].join("\n");
}
