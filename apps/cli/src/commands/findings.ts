import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText, redactSecrets, SurefootError } from "@surefoot/common";
import { count } from "@surefoot/common/internal";
import { closures, findFinding, dismiss as setDismissed, writeBaseline } from "@surefoot/runner/findings";
import { adviceFor, type Severity } from "@surefoot/scanner";
import type { Run } from "../command.js";
import { reviewIn } from "../findings.js";
import { describeRows, isAtLeast, placeOf, toJson } from "../render/findings.js";
import { openRepository } from "../repository.js";
import { inline } from "../terminal.js";

export const list: Run<{ severity?: Severity; rule?: string[]; top?: number; state?: string }> = async (
  context,
  _args,
  flags,
) => {
  const { rule: rules, top = 20, state = "open" } = flags;
  const workspace = await openRepository(context);
  const seen = await reviewIn(context, workspace, { rules });
  const all =
    state === "closed"
      ? await closures(workspace, seen)
      : seen.findings.filter((one) => one.state === state).map(toJson);
  const findings = all.filter(isAtLeast(flags.severity)).filter(({ rule }) => !rules || seen.rules.includes(rule));
  return {
    json: { total: findings.length, findings: findings.slice(0, top) },
    text: describeRows(findings, top) || `No finding is ${state === "baseline" ? "in the baseline" : state}.`,
  };
};

export const show: Run = async (context, [id = ""]) => {
  const workspace = await openRepository(context);
  const seen = await reviewIn(context, workspace);
  const found = findFinding([...seen.findings, ...(await closures(workspace, seen))], id);
  const { advice } = adviceFor(found.rule);
  const head = `${found.id} ${found.rule} (${found.severity}, ${found.state})`;
  if (!("key" in found))
    return { json: { ...found, advice }, text: [head, `${placeOf(found)}  ${found.message}`].map(inline).join("\n") };
  const { path, line, message, related, reason, rule, blob, remedy } = found;
  // Redaction knows fewer kinds of secret than the scan does, and a linter may have found another.
  const mayQuote =
    blob &&
    !/secret|leak|credential|password|token|key/i.test(rule) &&
    !seen.findings.some((one) => one.rule === "secret" && one.path === path);
  const lines = mayQuote
    ? redactSecrets(decodeText(readFileSync(join(workspace.root, path))), path).split(/\r?\n/)
    : [];
  const first = Math.max(0, line - 3);
  const quote = lines
    .slice(first, line + 4)
    .map(
      (text, at) =>
        `${first + at + 1 === line ? ">" : " "} ${`${first + at + 1}`.padStart(5)}  ${text.replaceAll("\t", "    ").slice(0, 200)}`,
    );
  const parts = [
    [
      head,
      `${placeOf(found)}  ${message}`,
      ...related.slice(0, 20).map((place) => `  also ${placeOf(place)}`),
      ...(reason ? [`Dismissed: ${reason}`] : []),
    ],
    quote,
    [
      advice,
      remedy
        ? `\`surefoot fix ${found.id}\` can try that.`
        : `\`surefoot brief --finding ${found.id}\` packs it for an agent.`,
    ],
  ];
  return {
    json: { ...toJson(found), advice },
    text: parts.flatMap((part) => part.map(inline).join("\n") || []).join("\n\n"),
  };
};

export const dismiss: Run<{ reason?: string; undo?: boolean }> = async (
  context,
  [id = ""],
  { reason, undo = false },
) => {
  if ((reason === undefined) !== undo)
    throw new SurefootError("BAD_USAGE", "Give either --reason or --undo.", {
      hint: 'For example: --reason "Plugins load it by name".',
    });
  const workspace = await openRepository(context);
  const found = findFinding((await reviewIn(context, workspace)).findings, id);
  await setDismissed(workspace, found, reason ?? null);
  const text = undo
    ? `${found.id} is no longer dismissed.`
    : `${found.id} is dismissed on this machine. \`surefoot findings baseline\` is for CI and the team.`;
  return { json: { id: found.id, state: undo ? "open" : "dismissed" }, text };
};

export const baseline: Run<{ apply?: boolean }> = async (context, _args, { apply = false }) => {
  const workspace = await openRepository(context);
  const { findings } = await reviewIn(context, workspace, { ignoresBaseline: true });
  const { path } = writeBaseline(workspace, findings, apply);
  const text = apply
    ? `Wrote ${count(findings.length, "finding")} to ${path}. Commit it.`
    : `--apply would write ${count(findings.length, "finding")} to ${path}.`;
  return { json: { applied: apply, path, ids: findings.map(({ id }) => id) }, text };
};
