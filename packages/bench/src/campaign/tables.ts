// How a report's figures are spelled, for Markdown and for the console.
import { money, percent, whole } from "@surefoot/common/internal";
import type { Comparison, Mean, Measure } from "./compare.js";
import type { CampaignReport, SetReport } from "./report.js";

const MEASURE_TITLES: Readonly<Record<Measure, string>> = {
  solved: "Solved",
  falseAcceptance: "False acceptance",
  falseFinish: "False finish",
  tokens: "Tokens",
  dollars: "Cost",
  seconds: "Time",
};

function spell(measure: Measure, value: number, isDifference: boolean): string {
  const [sign, size] = [value < 0 ? "-" : isDifference && value > 0 ? "+" : "", Math.abs(value)];
  if (measure === "tokens") return sign + whole(size);
  if (measure === "dollars") return sign + money(size);
  return sign + (measure === "seconds" ? `${size.toFixed(1)} s` : percent(size));
}

function spellMean(measure: Measure, mean: Mean | null, isDifference = false): string {
  const each = (value: number): string => spell(measure, value, isDifference);
  if (!mean) return "unknown";
  return (
    each(mean.value) + (mean.low === null || mean.high === null ? "" : ` (${each(mean.low)} to ${each(mean.high)})`)
  );
}

const spellP = (p: Comparison["p"]): string => (p === null ? "unknown" : p < 0.001 ? "< 0.001" : p.toFixed(3));

/** The first row is the heading. */
export interface ReportTable {
  readonly title: string;
  readonly rows: readonly (readonly string[])[];
}

export const METHOD =
  "Figures are means over tasks, for one run, with 95% bootstrap intervals. Where all tasks agree, a share of none or all has an exact interval, and other figures have none. False acceptance: Surefoot's verdict was accepted, and the hidden tests failed. False finish: the arm said done, and they failed. p is from the exact signed-rank test over tasks, and is adjusted by Holm's method within each set.";

export function tablesOf({ arms, sets, losses }: CampaignReport): ReportTable[] {
  const control = arms[0]?.name;
  const lost = losses.map(({ task, arm, solved, control }) => [
    task,
    arm,
    spell("solved", solved, false),
    spell("solved", control, false),
  ]);
  const lossTable = {
    title: `Losses: solved less often than by ${control}`,
    rows: [["Task", "Arm", "Solved", `By ${control}`], ...lost],
  };
  return [...sets.flatMap((set) => tablesOfSet(set, control)), ...(lost.length > 0 ? [lossTable] : [])];
}

function tablesOfSet({ name, tasks, arms, comparisons }: SetReport, control = ""): ReportTable[] {
  const label = `${{ all: "All tasks", dev: "Dev set", "held-out": "Held-out set" }[name]} (${tasks})`;
  const figures = Object.entries(MEASURE_TITLES).map(([measure, title]) => [
    title,
    ...arms.map(({ figures }) => spellMean(measure as Measure, figures[measure as Measure])),
  ]);
  const differences = comparisons.map(({ arm, measure, difference, p, adjustedP, claim }) => [
    ...[arm, MEASURE_TITLES[measure], spellMean(measure, difference, true)],
    ...[spellP(p), spellP(adjustedP), claim ?? "no claim"],
  ]);
  return [
    {
      title: label,
      rows: [["Measure", ...arms.map((arm) => arm.name)], ["Runs", ...arms.map(({ runs }) => `${runs}`)], ...figures],
    },
    {
      title: `${label}, against ${control}`,
      rows: [["Arm", "Measure", "Difference", "p", "Adjusted p", "Claim"], ...differences],
    },
  ];
}
