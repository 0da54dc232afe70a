import { count, money, percent, whole } from "@surefoot/common/internal";
import { PRICES, type Row, type Summary } from "@surefoot/usage";
import { columns, inline } from "../terminal.js";

const CHART_WIDTH = 16;

type Figures = Omit<Row, "key">;
const tokensOf = ({ input, output, cacheRead, cacheWrite }: Figures): number => input + output + cacheRead + cacheWrite;
/** A plus says that some calls have no price. */
const costOf = ({ dollars, unpriced }: Figures): string =>
  money(dollars) + (dollars !== null && unpriced > 0 ? "+" : "");

export function describeUsage(summary: Summary, by: string, top: number, isAll: boolean): string {
  const { totals, rows, byLength } = summary;
  if (totals.calls === 0)
    return [
      `No model call is on record${isAll ? "" : " for this repository. --all looks at every one"}.`,
      ...remarksOn(summary),
    ].join("\n");
  const shown = by === "day" ? rows.slice(-top) : rows.slice(0, top);
  const sizeOf = (row: Figures): number =>
    totals.unpriced === 0 && totals.dollars ? (row.dollars ?? 0) : tokensOf(row);
  const largest = shown.reduce((most, row) => Math.max(most, sizeOf(row)), 0);
  const cells = (row: Figures): string[] => [
    ...[row.calls, row.input, row.output, row.cacheRead, row.cacheWrite].map(whole),
    ...[percent(row.cacheShare), costOf(row)],
  ];
  const main = [
    [
      by,
      "calls",
      "input",
      "output",
      "cache read",
      "cache write",
      "cached",
      "cost",
      totals.unpriced === 0 ? "" : "tokens",
    ],
    ...shown.map((row) => [
      inline(row.key ?? "(none)").slice(-60),
      ...cells(row),
      "█".repeat(Math.ceil((CHART_WIDTH * sizeOf(row)) / largest)),
    ]),
    ["total", ...cells(totals)],
  ];
  const lengths = [
    ["length", "conversations", "share", "tokens a call", "cost"],
    ...byLength.map((row) => [
      row.key ?? "",
      whole(row.conversations),
      percent(sizeOf(row) / sizeOf(totals)),
      whole(tokensOf(row) / row.calls),
      costOf(row),
    ]),
  ];
  const more =
    rows.length > shown.length
      ? [`${count(rows.length - shown.length, "more row")} in the total: --top shows them.`]
      : [];
  const next = "`surefoot usage outputs` lists the costliest tool outputs, and `surefoot usage waste` what went wrong.";
  return [
    columns(main, [1, 2, 3, 4, 5, 6, 7]),
    by === "length" ? [] : columns(lengths, [1, 2, 3, 4]),
    [...more, ...remarksOn(summary), next].join("\n"),
  ]
    .flat()
    .join("\n\n");
}

function remarksOn({ totals, leftOut, reading: { damaged, tooLong, unreadable } }: Summary): string[] {
  const models = leftOut.unpricedModels.map((model) => model ?? "an unnamed model");
  return [
    totals.unpriced < totals.calls &&
      `Cost is at the list prices of ${PRICES.date}, or at your own. A subscription pays otherwise.`,
    totals.unpriced > 0 &&
      `Cost leaves out ${count(totals.unpriced, "call")} with no price: ${models.slice(0, 5).join(", ").slice(0, 300)}${models.length > 5 ? " and more" : ""}. Add \`prices\` to the config.`,
    ...leftOut.unrecorded.map(({ agent, calls }) => `${agent} does not record ${calls}.`),
    damaged + tooLong > 0 &&
      `Passed over: ${count(damaged, "damaged line")}, and ${count(tooLong, "line")} of over 16 MiB.`,
    ...unreadable
      .slice(0, 5)
      .map(({ path, why }) => `${path} could not be read (${why}), so its latest calls may be missing.`),
  ].flatMap((line) => (line ? inline(line) : []));
}
