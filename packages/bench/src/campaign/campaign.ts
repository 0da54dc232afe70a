import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { SurefootError } from "@surefoot/common";
import { digest } from "@surefoot/contract/internal";
import { type Journal, openJournal } from "@surefoot/journal";
import type { Suite } from "./suite.js";

/** A suite, and the journal of all that has been done with it. */
export interface Campaign {
  readonly suite: Suite;
  /** The suite's paths start here. */
  readonly folder: string;
  readonly data: string;
  /** The hash of this Surefoot. */
  readonly code: string;
  readonly journal: Journal;
  readonly signal?: AbortSignal;
  onProgress?(doing: "Admitting" | "Runs", done: number, total: number): void;
}

/** A campaign goes by its name, wherever its suite is. */
export const keyOfCampaign = ({ name }: Pick<Suite, "name">): string =>
  /^[\w-]+$/.test(name) ? name : `${name.replace(/[^\w-]+/g, "_")}-${digest(name).slice(0, 6)}`;

export async function withCampaign<T>(
  given: Omit<Campaign, "journal">,
  use: (campaign: Campaign) => Promise<T>,
): Promise<T> {
  const folder = join(given.data, "bench/campaigns", keyOfCampaign(given.suite));
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new SurefootError("DATA_UNWRITABLE", `Cannot write to the data folder ${given.data}.`, {
      hint: "Name one that you can write to, with --data <dir>.",
      cause,
    });
  }
  const journal = await openJournal(join(folder, "journal.db"));
  try {
    return await use({ ...given, journal });
  } finally {
    await journal.close();
  }
}

/** Calls `work` as the only one to change a campaign. Throws `CAMPAIGN_RUNNING`. */
export async function exclusively<T>({ journal, suite }: Campaign, work: () => Promise<T>): Promise<T> {
  const lease = journal.lease("campaign");
  if (lease) return work().finally(() => lease.release());
  throw new SurefootError("CAMPAIGN_RUNNING", `The campaign ${suite.name} is running.`, {
    hint: "`surefoot bench campaign status` shows how far it is.",
  });
}
