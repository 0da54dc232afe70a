import { adviceFor, type Finding } from "@surefoot/scanner";

/** Findings as a task: its first line is the title. */
export function taskTextOf(findings: readonly Finding[]): string {
  const rules = [...new Set(findings.map(({ rule }) => rule))];
  const items = findings.map(({ rule, path, line, message, related }) => {
    const others = related.slice(0, 10).map((place) => `${place.path}:${place.line}`);
    return `- ${path && `${path}:${line}: `}${message} ${adviceFor(rule).advice}${others.length > 0 ? ` See also ${others.join(", ")}.` : ""}`;
  });
  const title = `Mend ${rules.slice(0, 3).join(", ")}${findings[0]?.path ? ` in ${findings[0].path}` : ""}`;
  return `${title.replace(/\s+/g, " ").slice(0, 200)}\n\n${items.join("\n")}`;
}
