import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeText, SurefootError } from "@surefoot/common";
import type { Question } from "@surefoot/contract";
import { digest, readOracle } from "@surefoot/contract/internal";
import { checkChain, type SignedRecord, splitBundle } from "@surefoot/evidence-chain";
import type { Ledger } from "@surefoot/journal";
import { git, type Level, parseConfig, resolveBase, type Workspace } from "@surefoot/workspace";
import type { Books } from "./books.js";
import { standingOf } from "./demand.js";
import { envelopesOf, type VerdictClaim, verdictsAmong } from "./evidence.js";

export const BUNDLE = "evidence.intoto.jsonl";
export const PATCH = "candidate.patch";
const MAX_BUNDLE_BYTES = 400 * 2 ** 20;

export interface AttestOptions {
  /** Trust these public keys alone. */
  keys?: readonly string[];
  /** A record's hash that the chain must contain. */
  head?: string;
  /** Demand an accepted record for this commit's tree. */
  commit?: Pick<Question, "oracle" | "config" | "scope"> & {
    readonly workspace: Workspace;
    readonly revision: string;
    readonly base?: string;
    readonly level?: Level;
    readonly allowUnconfined?: boolean;
  };
}

export interface Attestation {
  readonly ok: boolean;
  /** How many records check, and the hash of the last of them. */
  readonly records: number;
  readonly head: string | null;
  readonly problem: string | null;
  /** The record that vouches for the commit. */
  readonly accepted:
    | (Pick<VerdictClaim, "tree" | "base" | "level" | "isolation" | "changed" | "approved" | "at"> & {
        readonly hash: string;
      })
    | null;
}

const patchHashOf = ({ subject }: SignedRecord): string | undefined =>
  subject.find(({ name }) => name === PATCH)?.digest.sha256;

/** Checks the repository's own chain, and the patches that it keeps. */
export function attestLocal(books: Books, options: AttestOptions = {}): Promise<Attestation> {
  return attestLedger(books.journal, { ...options, keys: options.keys ?? books.trustedKeys() });
}

export async function attestLedger(
  ledger: Ledger,
  options: AttestOptions & { keys: readonly string[] },
): Promise<Attestation> {
  return attest(await envelopesOf(ledger), options, async (records) => {
    for (const hash of new Set(records.map(patchHashOf)))
      if (digest(await ledger.attachment(hash ?? "")) !== hash) return `The patch ${hash} is missing, or has changed.`;
    const announced = await ledger.entries<{ record: { hash: string } }>({ kind: ["verdict", "decision"], last: 1 });
    const isCut = announced.some(({ data }) => !records.some(({ hash }) => hash === data.record.hash));
    return isCut ? "The journal names a record that is not in the chain." : undefined;
  });
}

/** Checks exported evidence. The key beside it is never trusted by itself: whoever changed one could change both. */
export async function attestBundle(
  folder: string,
  options: AttestOptions & { keys: readonly string[] },
): Promise<Attestation> {
  const path = join(folder, BUNDLE);
  const size = existsSync(path) ? statSync(path).size : undefined;
  if (size === undefined || size > MAX_BUNDLE_BYTES) {
    throw new SurefootError(
      "BAD_BUNDLE",
      size === undefined ? `${folder} has no ${BUNDLE}.` : `${path} is over 400 MiB.`,
      {
        hint: "Name the folder that `surefoot attest --export <dir>` wrote.",
      },
    );
  }
  return attest(splitBundle(decodeText(readFileSync(path))), options, async (records) => {
    const last = records.at(-1);
    if (!last) return "The bundle holds no record.";
    const isForeign =
      existsSync(join(folder, PATCH)) && digest(readFileSync(join(folder, PATCH))) !== patchHashOf(last);
    return isForeign
      ? `${PATCH} is not the patch that the newest record names. Even its line ends must stay as they were.`
      : undefined;
  });
}

async function attest(
  envelopes: readonly string[],
  { keys, head, commit }: AttestOptions & { keys: readonly string[] },
  checkBeside: (records: readonly SignedRecord[]) => Promise<string | undefined>,
): Promise<Attestation> {
  const chain = checkChain(envelopes, { keys, head });
  const result = { records: chain.records.length, head: chain.head };
  const failed = (problem: string): Attestation => ({ ok: false, ...result, problem, accepted: null });
  const problem = chain.problem ?? (await checkBeside(chain.records));
  if (problem) return failed(problem);
  if (!commit) return { ok: true, ...result, problem: null, accepted: null };

  const { workspace, revision, base, oracle, config, ...rest } = commit;
  const named = await resolveBase(workspace, revision);
  const lost = (await anchorsIn(workspace, named.commit ?? "")).find(
    (anchor) => !chain.records.some(({ hash }) => hash === anchor),
  );
  if (lost)
    return failed(
      `The commit's Evidence-Head, ${lost}, is not in the chain: its end was cut off, or this is another chain.`,
    );
  const standing = standingOf(verdictsAmong(chain.records), {
    ...rest,
    tree: named.tree,
    base: base === undefined ? undefined : (await resolveBase(workspace, base)).tree,
    oracle: oracle === undefined ? undefined : readOracle(oracle, workspace).digest,
    config: config && digest(await parseConfig(config.text, config.name)),
  });
  if (!standing.verified) return failed(`${revision} is not verified. ${standing.why}`);
  const { hash, claim } = standing.record;
  const { tree, level, isolation, changed, approved, at } = claim;
  return {
    ok: true,
    ...result,
    problem: null,
    accepted: { hash, tree, base: claim.base, level, isolation, changed, approved, at },
  };
}

/** Anywhere in the message, since a squash merge leaves trailers in the middle. */
async function anchorsIn({ root }: Workspace, commit: string): Promise<string[]> {
  const message = (await git(root, ["cat-file", "commit", commit])).toString();
  return [...message.matchAll(/^\s*Evidence-Head:\s*(\S+)/gim)].map(([, hash = ""]) => hash.toLowerCase());
}
