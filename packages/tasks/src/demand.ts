// A record answers only the question that it was asked.
import { meetsLevel } from "@surefoot/contract/internal";
import type { Level } from "@surefoot/workspace";
import type { Signed, VerdictClaim } from "./evidence.js";

export interface Demand {
  readonly tree: string;
  /** The base's tree. If it is left out, any will do. */
  readonly base?: string;
  /** Default: what the base's config asks for. */
  readonly level?: Level;
  readonly oracle?: string | null;
  readonly scope?: readonly string[];
  readonly require?: readonly string[];
  /** The hash of the config that stood in for the base's, if one should have. */
  readonly config?: string | null;
  readonly needsChange?: boolean;
  readonly allowUnconfined?: boolean;
}

export type Standing =
  | { readonly verified: true; readonly record: Signed<VerdictClaim> }
  | { readonly verified: false; readonly why: string; readonly record: Signed<VerdictClaim> | null };

/** How a record's question was another, as a phrase. One that asked for more than the demand does still answers it. */
function mismatch(claim: VerdictClaim, demand: Demand): string | undefined {
  const { base, level = claim.requiredLevel, oracle, scope = [], require = [], config = null } = demand;
  const given = claim.configFile?.from === "given" ? claim.configFile : null;
  if (base && claim.base.tree !== base)
    return `it was against another base (${(claim.base.commit ?? claim.base.tree).slice(0, 7)})`;
  if (!meetsLevel(claim.level, level)) return `it was at level ${claim.level}, and ${level} is required`;
  if ((given?.sha256 ?? null) !== config)
    return given ? `it used the config ${given.name}` : "it did not use the config that is required";
  if (oracle && claim.oracle !== oracle) return "it did not use the hidden checks that are required";
  if (scope.length > 0 && (claim.scope.length === 0 || !claim.scope.every((glob) => scope.includes(glob))))
    return "it had another scope";
  if (!require.every((test) => claim.require.includes(test))) return "it did not require the tests that are required";
  if (demand.needsChange && !claim.needsChange && claim.changed.length === 0) return "it examined no change";
  if (claim.isolation === "none") return "it could run no check";
  return claim.isolation === "unconfined" && !demand.allowUnconfined ? "it ran with no sandbox" : undefined;
}

/** Why a record says less than its verdict seems to, as a phrase. A task's own config is no such reason. */
export function caveatOf(claim: VerdictClaim): string | null {
  const config = claim.task && claim.configFile?.from === "given" ? claim.configFile.sha256 : null;
  return mismatch(claim, { tree: claim.tree, config, needsChange: true }) ?? null;
}

/** The newest record that answers the demand decides it. */
export function standingOf(records: readonly Signed<VerdictClaim>[], demand: Demand): Standing {
  const onTree = records.filter(({ claim }) => claim.tree === demand.tree);
  const record = onTree.findLast(({ claim }) => !mismatch(claim, demand));
  if (record?.claim.verdict === "accepted") return { verified: true, record };
  if (record) return { verified: false, record, why: `Its verdict is ${record.claim.verdict}.` };
  const other = onTree.at(-1);
  const why = other
    ? `This tree's record does not count: ${mismatch(other.claim, demand)}.`
    : `No record names the tree ${demand.tree.slice(0, 7)}.`;
  return { verified: false, record: null, why };
}
