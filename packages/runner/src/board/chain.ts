import { join } from "node:path";
import { stampOf } from "@surefoot/hooks/trail";
import type { Attestation } from "@surefoot/tasks";
import type { Workspace } from "@surefoot/workspace";

export type Chain = Pick<Attestation, "ok" | "records" | "problem">;

const FILES = ["journal/journal.db", "journal/journal.db-wal", "keys"];

/** Checking every signature takes a while, so an answer is kept until the journal or the keys are written to. */
export function chainKeeper(): (workspace: Workspace, check: () => Promise<Chain>) => Promise<Chain> {
  let kept: { stamp: string; chain: Promise<Chain> } | undefined;
  return ({ dataFolder }, check) => {
    const stamp = FILES.map((path) => stampOf(join(dataFolder, path))).join();
    if (kept?.stamp === stamp) return kept.chain;
    const chain = check().then(({ ok, records, problem }) => ({ ok, records, problem }));
    kept = { stamp, chain };
    chain.catch(() => {
      kept = undefined;
    });
    return chain;
  };
}
