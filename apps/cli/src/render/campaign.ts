import { type CampaignReport, METHOD, tablesOf } from "@surefoot/bench/internal";
import { count } from "@surefoot/common/internal";
import { inline } from "../terminal.js";

const escaped = (text: string): string => inline(text).replace(/[\\`*_[\]<>|&~@#!]/g, "\\$&");

export function describeCampaign(report: CampaignReport): string {
  const { name, worker, repeats, arms, caveats, pins, frozenAt } = report;
  const table = ([head = [], ...rows]: readonly (readonly string[])[]): string =>
    [head.map(escaped), head.map(() => "---"), ...rows.map((row) => row.map(escaped))]
      .map((cells) => `| ${cells.join(" | ")} |`)
      .join("\n");
  const given = arms.map((arm) => `${arm.name} (${arm.with.join(", ") || "the agent alone"})`);
  return [
    `# Campaign: ${escaped(name)}`,
    escaped(
      `${worker.agent ?? "A command"}${worker.model ? ` on ${worker.model}` : ""}, with ${count(repeats, "repeat")}. Arms: ${given.join("; ")}.`,
    ),
    ...caveats.map((caveat) => `> ${escaped(caveat)}`),
    ...tablesOf(report).flatMap(({ title, rows }) => [`## ${escaped(title)}`, table(rows)]),
    "## Method",
    METHOD,
    `Frozen at ${frozenAt}:`,
    table([["Pinned", "SHA-256"], ...Object.entries(pins)]),
  ].join("\n\n");
}
