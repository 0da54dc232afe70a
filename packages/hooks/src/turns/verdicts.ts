// A verdict in few words: for the model, and for the user.
import { printable } from "@surefoot/common";
import { type Finding, logPath } from "@surefoot/contract";
import type { VerdictClaim } from "@surefoot/tasks";
import type { Workspace } from "@surefoot/workspace";

const MAX_FINDINGS = 8;

function open({ findings, approved }: VerdictClaim): Finding[] {
  return findings.filter(({ key, severity }) => severity !== "note" && !approved.includes(key ?? ""));
}

function passes({ checks }: VerdictClaim): string {
  const tests = checks.reduce((sum, { tests }) => sum + (tests?.passed ?? 0), 0);
  const ids = checks.flatMap(({ id, status }) => (status === "passed" ? id : []));
  return `${ids.slice(0, 6).join(", ")} passed${tests > 0 ? `, with ${tests} test${tests === 1 ? "" : "s"}` : ""}`;
}

export function verdictText(claim: VerdictClaim, workspace: Workspace): string {
  const findings = open(claim);
  const shown = findings.slice(0, MAX_FINDINGS);
  const log = claim.checks.find(
    ({ kind, status, log }) => kind !== "hidden" && log && /failed|stopped/.test(status),
  )?.log;
  const lines = [
    `Surefoot's verdict on the tree ${claim.tree.slice(0, 7)}: ${claim.verdict}${claim.verdict === "accepted" ? ` (${passes(claim)})` : ""}.`,
    ...shown.map(({ rule, message }) => `- ${rule}: ${message.slice(0, 400)}`),
    findings.length > shown.length && `- and ${findings.length - shown.length} more`,
    ...(claim.verdict === "rejected" ? [] : new Set(shown.map(({ hint }) => `Next: ${hint}`))),
    log && claim.verdict !== "accepted" && `Log: ${logPath(workspace, log)}`,
  ];
  return printable(lines.filter(Boolean).join("\n"));
}

export function verdictLine(claim: VerdictClaim): string {
  if (claim.verdict === "accepted") return oneLine(`Surefoot: verified (${passes(claim)}).`);
  const [first, ...rest] = open(claim);
  const more = rest.length > 0 ? ` (and ${rest.length} more)` : "";
  const next =
    claim.verdict === "inconclusive" ? first?.hint : claim.verdict === "rejected" ? "" : "See `surefoot gate list`.";
  return oneLine(
    `Surefoot: the change is unverified (${claim.verdict}): ${first?.message.slice(0, 200) ?? ""}${more} ${next ?? ""}`,
  );
}

export function notVerified(error: unknown): string {
  return oneLine(`Surefoot: the change is unverified: ${(error as Error).message}`);
}

function oneLine(text: string): string {
  return printable(text.trim(), { oneLine: true });
}
