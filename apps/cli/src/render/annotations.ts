// Findings for programs that put them beside the code.
import type { Finding } from "@surefoot/contract";
import type { Verification } from "@surefoot/tasks";
import { version } from "../../package.json";
import { standing } from "./verification.js";

const LEVELS = { reject: "error", inconclusive: "error", review: "warning", note: "note" } as const;

/** SARIF 2.1.0. GitHub drops a result that has no file, so one about the whole change goes on its first. */
export function sarif(result: Verification): string {
  const findings = standing(result);
  const toResult = ({ rule, severity, message, hint, path, line }: Finding): object => {
    const uri = (path && /\.\w+$|file$/.test(path) ? path : result.changed[0])
      ?.split("/")
      .map(encodeURIComponent)
      .join("/");
    return {
      ruleId: rule,
      level: LEVELS[severity],
      // Brackets would make a link.
      message: { text: `${message} ${hint}`.replace(/[\\[\]]/g, "\\$&") },
      ...(uri && {
        locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: line ?? 1 } } }],
      }),
    };
  };
  const rules = [...new Set(findings.map(({ rule }) => rule))].map((id) => ({ id }));
  const run = {
    tool: { driver: { name: "Surefoot", version, rules } },
    invocations: [{ executionSuccessful: result.verdict !== "inconclusive" }],
    results: findings.map(toResult),
    properties: { verdict: result.verdict, tree: result.tree, base: result.base.commit, isolation: result.isolation },
  };
  return JSON.stringify(
    { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] },
    null,
    2,
  );
}

/** GitHub Actions' workflow commands. */
export function annotations(result: Verification): string {
  const escaped = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);
  const lines = standing(result).map(({ rule, severity, message, hint, path, line }) => {
    const given = Object.entries({ title: `Surefoot ${rule}`, file: path, line }).filter(([, value]) => value);
    const properties = given.map(([name, value]) => `${name}=${escaped(String(value), /[%\p{Cc}:,]/gu)}`);
    return `::${severity === "note" ? "notice" : LEVELS[severity]} ${properties.join(",")}::${escaped(`${message}\n${hint}`, /[%\r\n]/g)}`;
  });
  return [...lines, `Surefoot: ${result.verdict}`].join("\n");
}
