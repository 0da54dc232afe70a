import { type GROUPINGS, PRICES, type Row, summarise } from "@surefoot/usage";
import type { Run } from "../command.js";
import { hostOf } from "../host.js";
import { describeUsage } from "../render/usage.js";
import { inline } from "../terminal.js";
import { pricesOf, select, type TranscriptFlags } from "../transcripts.js";

const COLUMNS = [
  "conversations",
  "calls",
  "input",
  "output",
  "cacheRead",
  "cacheWrite",
  "cacheShare",
  "dollars",
  "unpriced",
];

export const usage: Run<TranscriptFlags & { by?: (typeof GROUPINGS)[number]; csv?: boolean }> = async (
  context,
  _args,
  flags,
) => {
  const { by = "day", top = 20, all = false } = flags;
  const { selection, workspace } = await select(context, flags);
  const taskOf =
    by === "task" && workspace
      ? await (await import("@surefoot/runner")).taskFinder(workspace, hostOf(context.data))
      : undefined;
  const summary = summarise(selection, { by, taskOf, price: await pricesOf(context, workspace, flags) });
  const text = flags.csv ? await asCsv(summary.rows, by) : describeUsage(summary, by, top, all);
  return { json: { by, ...summary, prices: PRICES }, text };
};

async function asCsv(rows: readonly Row[], by: string): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  const records = rows.map(({ key, ...figures }) => ({ [by]: key && inline(key), ...figures }));
  // A spreadsheet would run a name that starts like a formula.
  return stringify(records, { header: true, columns: [by, ...COLUMNS], escape_formulas: true });
}
