// The flags that the commands on transcripts share.
import { SurefootError } from "@surefoot/common";
import { type Pricer, pricer, readAhead, type Selection, selectionOf } from "@surefoot/usage";
import { loadConfig, parseConfig, type Workspace } from "@surefoot/workspace";
import type { Context } from "./context.js";
import { hostOf } from "./host.js";
import { readText } from "./input.js";
import { openRepository } from "./repository.js";

export interface TranscriptFlags {
  readonly since?: string;
  readonly all?: boolean;
  readonly prices?: string;
  readonly top?: number;
}

const HOURS: Readonly<Record<string, number>> = { h: 1, d: 24, w: 168 };

/** A date is that day's start, by this machine's time zone. */
function sinceOf(given = "1970-01-01T00:00Z"): number {
  const text = given.trim().toUpperCase();
  const [, count, unit = ""] = /^(\d+) ?([HDW])$/.exec(text) ?? [];
  if (count) return Date.now() - Number(count) * (HOURS[unit.toLowerCase()] ?? 0) * 3_600_000;
  const [, year, month, day, time = "00:00"] = /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](.+))?$/.exec(text) ?? [];
  const [date, at] = [`${year}-${month}-${day}`, Date.parse(`${year}-${month}-${day}T${time}`)];
  // The thirtieth of February parses.
  if (!Number.isNaN(at) && new Date(date).toJSON().startsWith(date)) return at;
  throw new SurefootError("BAD_USAGE", `--since cannot be "${given}".`, {
    hint: "Give a date such as 2026-03-01, or a span such as 12h, 7d or 2w.",
  });
}

/** With `--all` there need be no repository. */
export async function select(
  context: Context,
  { since, all }: TranscriptFlags,
): Promise<{ selection: Selection; workspace: Workspace | null }> {
  const from = sinceOf(since);
  const workspace = await openRepository(context).catch((error) =>
    all && error.code === "NOT_A_PROJECT" ? null : Promise.reject(error),
  );
  const selection: Selection = {
    ...(await selectionOf(hostOf(context.data), all ? null : workspace, from)),
    onProgress: (done, total) => context.progress.step("Reading", done, total),
  };
  await readAhead(selection);
  return { workspace, selection };
}

export async function pricesOf(
  context: Context,
  workspace: Workspace | null,
  { prices }: TranscriptFlags,
): Promise<Pricer> {
  const given =
    prices === undefined ? {} : (await parseConfig(await readText(context, prices, 2 ** 20), prices)).prices;
  return pricer({ ...given, ...(workspace && (await loadConfig(workspace)).config.prices), ...given });
}
