import { printable } from "@surefoot/common";
import { count } from "@surefoot/common/internal";
import { importSarif } from "@surefoot/runner/findings";
import { type Severity, toSarif } from "@surefoot/scanner";
import { version } from "../../package.json";
import type { Run } from "../command.js";
import { reviewIn } from "../findings.js";
import { readText } from "../input.js";
import { describeLimits, describeRows, isAtLeast, toJson } from "../render/findings.js";
import { openRepository } from "../repository.js";
import { inline } from "../terminal.js";

const MAX_SARIF_BYTES = 100 * 2 ** 20;

interface Flags {
  readonly severity?: Severity;
  readonly rule?: string[];
  readonly top?: number;
  readonly since?: string;
  readonly failOn?: Severity;
  readonly import?: string[];
  readonly format?: "text" | "sarif";
}

export const scan: Run<Flags> = async (context, _args, flags) => {
  const workspace = await openRepository(context);
  const logs = flags.import?.map((name) => ({ name, read: () => readText(context, name, MAX_SARIF_BYTES) }));
  const { tools = [], problems = [] } = logs ? await importSarif(workspace, logs) : {};
  const seen = await reviewIn(context, workspace, { rules: flags.rule, since: flags.since, refreshed: tools });
  const { closed, rules, couldNotLook, unread } = seen;
  const inState = (wanted: string) => seen.findings.filter(({ state }) => state === wanted);
  const open = inState("open").filter(isAtLeast(flags.severity));
  const hidden = {
    dismissed: inState("dismissed").length,
    baseline: inState("baseline").length,
    earlier: inState("earlier").length,
  };
  const fixable = open.filter(({ remedy }) => remedy).length;
  const left = Object.entries(hidden).flatMap(([state, times]) =>
    times > 0 ? `${times} ${state === "baseline" ? "in the baseline" : state}` : [],
  );
  const sum = [
    `${count(open.length, "finding")}, from ${count(rules.length, "rule")}${left.length > 0 ? `, and ${left.join(", ")}` : ""}.`,
    closed.length > 0 && `${closed.length} closed since the last scan.`,
    fixable > 0 && `\`surefoot fix\` can try ${fixable}.`,
  ];
  const parts = [
    describeRows(open, flags.top),
    [sum.filter(Boolean).join(" "), ...describeLimits(seen), ...problems.map(inline)].join("\n"),
  ];
  if (flags.format === "sarif") for (const problem of problems) context.progress.note(problem);
  return {
    json: { findings: open.map(toJson), hidden, closed, rules, couldNotLook, unread, problems },
    text:
      flags.format === "sarif"
        ? printable(JSON.stringify(toSarif({ ...seen, findings: open }, version), null, 2))
        : parts.filter(Boolean).join("\n\n"),
    status: problems.length > 0 ? 2 : flags.failOn && inState("open").some(isAtLeast(flags.failOn)) ? 1 : 0,
  };
};
