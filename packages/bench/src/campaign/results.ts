// A campaign's runs, read back from its journal.
import type { Campaign } from "./campaign.js";
import type { Frozen } from "./freeze.js";
import type { Outcome } from "./perform.js";
import { type PlannedRun, planRuns } from "./plan.js";

/** `patch` is the hash of an attachment. */
export type RunResult = PlannedRun &
  (Outcome | { readonly status: "pending" }) & {
    /** How many of its tries have ended in an infrastructure error. */
    readonly errors: number;
  };

export type Tally = Readonly<Record<RunResult["status"] | "planned", number>>;

export const isFinal = ({ status }: { status: string }): boolean => status !== "error" && status !== "pending";

/** In the order of the plan. */
export async function resultsOf({ journal }: Campaign, { id: freeze, suite, tasks }: Frozen): Promise<RunResult[]> {
  const results = new Map(
    planRuns(suite, tasks).map((run): [string, RunResult] => [run.id, { ...run, status: "pending", errors: 0 }]),
  );
  for (const { subject, data } of await journal.entries<Outcome & { freeze: string }>({ kind: "result" })) {
    const [known, { freeze: own, ...outcome }] = [results.get(subject ?? ""), data];
    if (!known || own !== freeze || isFinal(known)) continue;
    const { id, task, set, arm, repeat, errors } = known;
    results.set(id, { id, task, set, arm, repeat, ...outcome, errors: errors + Number(outcome.status === "error") });
  }
  return [...results.values()];
}

export async function record(
  { journal }: Campaign,
  { id: freeze }: Frozen,
  run: string,
  outcome: Outcome,
): Promise<void> {
  await journal.transaction(async (ledger) => {
    const patch =
      "patch" in outcome && outcome.patch !== null
        ? { patch: await ledger.attach(Buffer.from(outcome.patch, "base64")) }
        : {};
    await ledger.append({ kind: "result", subject: run, data: { ...outcome, ...patch, freeze } });
  });
}

export function tallyOf(results: readonly { readonly status: RunResult["status"] }[]): Tally {
  const tally = { planned: results.length, solved: 0, failed: 0, invalid: 0, error: 0, pending: 0 };
  for (const { status } of results) tally[status]++;
  return tally;
}

/** Why each arm that is invalid is so. One run without its treatment spoils the arm. */
export function invalidArms(results: readonly RunResult[]): Map<string, string> {
  return new Map(
    results.flatMap((result) => (result.status === "invalid" ? [[result.arm, result.reason] as const] : [])),
  );
}
