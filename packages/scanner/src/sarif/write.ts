import type { Place } from "../finding.js";
import { adviceFor } from "../rules.js";
import type { Scan } from "../scan.js";

const LEVELS = { high: "error", medium: "warning", low: "note" } as const;

const locationOf = ({ path, line }: Place): object => ({
  physicalLocation: {
    artifactLocation: { uri: path.split("/").map(encodeURIComponent).join("/") },
    region: { startLine: line },
  },
});
/** Brackets would make a link. */
const messageOf = (text: string): object => ({ text: text.replace(/[\\[\]]/g, "\\$&") });

/** SARIF 2.1.0. What could not be looked at is among its notifications. */
export function toSarif(
  { findings, couldNotLook, unread }: Pick<Scan, "findings" | "couldNotLook" | "unread">,
  version: string,
): object {
  const rules = [...new Set(findings.map(({ rule }) => rule))].map((id) => ({
    id,
    help: { text: adviceFor(id).advice },
  }));
  const notes = [
    ...couldNotLook.map(({ rule, where, why }) => `${rule} could not look at ${where}: ${why}.`),
    ...unread.map(({ path, why }) => `${path} was left alone: ${why}.`),
  ];
  const results = findings.map((finding) => ({
    ...{ ruleId: finding.rule, level: LEVELS[finding.severity], message: messageOf(finding.message) },
    locations: finding.path ? [locationOf(finding)] : [],
    relatedLocations: finding.related.map((place, id) => ({ id, ...locationOf(place) })),
    partialFingerprints: { "surefoot/v1": finding.id },
  }));
  const invocation = {
    executionSuccessful: true,
    toolExecutionNotifications: notes.map((note) => ({ level: "note", message: messageOf(note) })),
  };
  const run = { tool: { driver: { name: "Surefoot", version, rules } }, invocations: [invocation], results };
  return { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
}
