import { count } from "@surefoot/common/internal";
import type { Review } from "@surefoot/runner/findings";
import { type Finding, SEVERITIES, type Severity } from "@surefoot/scanner";
import { columns, inline } from "../terminal.js";

type Row = Pick<Finding, "id" | "rule" | "severity" | "path" | "line" | "message">;

export const placeOf = ({ path, line }: Pick<Finding, "path" | "line">): string =>
  path ? inline(`${path}:${line}`) : "(no file)";
export const isAtLeast =
  (least: Severity = "low") =>
  ({ severity }: Row): boolean =>
    SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(least);
export const toJson = ({ remedy, key: _key, blob: _blob, ...finding }: Review["findings"][number]) => ({
  ...finding,
  fixable: remedy !== null,
});

export function describeRows(findings: readonly (Row & { state: string })[], top = 20): string {
  const rows = findings
    .slice(0, top)
    .map((one) => [
      one.id,
      one.state === "open" ? one.severity : one.state,
      inline(one.rule),
      `${placeOf(one)}  ${one.message.slice(0, 160)}`,
    ]);
  const more = findings.length > top ? `\n${findings.length - top} more: --top shows them.` : "";
  return columns(rows) + more;
}

/** What having no finding does not speak for. */
export function describeLimits({ couldNotLook, unread }: Review): string[] {
  const places = new Map<string, string[]>();
  for (const { rule, where, why } of couldNotLook.map((one) =>
    one.where === "." ? { ...one, where: "this repository" } : one,
  ))
    places.set(`${where} (${why})`, [...(places.get(`${where} (${why})`) ?? []), rule]);
  const lines = [
    ...unread.map(({ path, why }) => `${path} was left alone: ${why}.`),
    ...[...places].map(([place, rules]) => `${rules.join(", ")} could not look at ${place}.`),
  ];
  return [
    ...lines.slice(0, 8).map(inline),
    ...(lines.length > 8 ? [`${count(lines.length - 8, "more such note")}: --json lists them.`] : []),
  ];
}
