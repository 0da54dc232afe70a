// What is signed, and how it is kept in the journal.
import type { Examination, Finding, Verdict } from "@surefoot/contract";
import { type Link, openRecord, type SignedRecord, type Subject, signRecord } from "@surefoot/evidence-chain";
import type { Ledger } from "@surefoot/journal";
import type { Books } from "./books.js";

export const VERDICT = "urn:surefoot:verdict:v1";
export const DECISION = "urn:surefoot:decision:v1";

export interface VerdictClaim extends Examination {
  readonly verdict: Verdict;
  /** The SHA-256 of the patch from the base to the tree. */
  readonly patch: string;
  /** The keys of its findings that had been approved. */
  readonly approved: readonly string[];
  readonly task: string | null;
  readonly at: string;
}

/** A person's answer to a gate. */
export interface DecisionClaim {
  readonly gate: string;
  readonly decision: "approved" | "rejected";
  readonly note: string;
  /** The account that ran the command, which proves nothing. */
  readonly by: string;
  readonly findings: readonly (Pick<Finding, "key" | "message"> & { readonly rule: string })[];
  readonly at: string;
}

export interface Signed<Claim> extends Link {
  readonly claim: Claim;
}

export interface Stored extends Link {
  readonly envelope: string;
}

const DECISIONS = "decisions";

/** Call this inside a transaction, so that only one record follows the last. */
export async function appendRecord(
  books: Books,
  ledger: Ledger,
  about: { tree: string; patch: string },
  claim: VerdictClaim | DecisionClaim,
): Promise<Link> {
  const signer = books.signer();
  // A backup carries the public keys, so that its chain can be checked on a machine that never had them.
  const keys = await ledger.entries<string>({ kind: "key" });
  if (keys.at(-1)?.data !== signer.publicKey) await ledger.append({ kind: "key", data: signer.publicKey });
  const [last] = await ledger.entries<Stored>({ kind: "evidence", last: 1 });
  // cosign matches a subject only by a file's SHA-256.
  const subject: Subject[] = [
    { name: "candidate.patch", digest: { sha256: about.patch } },
    { name: "tree", digest: { gitTree: about.tree } },
  ];
  const predicateType = "verdict" in claim ? VERDICT : DECISION;
  const { envelope, hash, sequence } = await signRecord(
    { subject, predicateType, predicate: claim },
    last?.data ?? null,
    signer,
  );
  await ledger.append<Stored>({
    kind: "evidence",
    subject: predicateType === VERDICT ? about.tree : DECISIONS,
    data: { sequence, hash, envelope },
  });
  return { hash, sequence };
}

export async function envelopesOf(ledger: Ledger): Promise<string[]> {
  return (await ledger.entries<Stored>({ kind: "evidence" })).map(({ data }) => data.envelope);
}

/** As they stand today: an acceptance lapses with an approval that it rested on. */
export function verdictsAmong(records: readonly SignedRecord[]): Signed<VerdictClaim>[] {
  const known = approvedKeys(claimsOf(records, DECISION));
  return claimsOf<VerdictClaim>(records, VERDICT).map((record) => {
    const hasLapsed = record.claim.verdict === "accepted" && !record.claim.approved.every((key) => known.has(key));
    return hasLapsed ? { ...record, claim: { ...record.claim, verdict: "rejected" } } : record;
  });
}

/** Oldest first. Like every record that decides something, each has its signature checked as it is read. */
export async function verdictsOn(books: Books, ledger: Ledger, tree: string): Promise<Signed<VerdictClaim>[]> {
  const records = [...(await open(books, ledger, DECISIONS)), ...(await open(books, ledger, tree))];
  return verdictsAmong(records).filter(({ claim }) => claim.tree === tree);
}

/** The signed record that a `verdict` entry announces. */
export async function claimBehind(
  books: Books,
  { tree, record }: { tree: string; record: Link },
  ledger: Ledger = books.journal,
): Promise<VerdictClaim | undefined> {
  return (await verdictsOn(books, ledger, tree)).find(({ hash }) => hash === record.hash)?.claim;
}

export async function decisions(books: Books, ledger: Ledger): Promise<Signed<DecisionClaim>[]> {
  return claimsOf(await open(books, ledger, DECISIONS), DECISION);
}

/** The keys of the findings whose gate's last decision was an approval. */
export function approvedKeys(all: readonly Signed<DecisionClaim>[]): Set<string> {
  const standing = [...new Map(all.map(({ claim }) => [claim.gate, claim])).values()];
  return new Set(
    standing.flatMap(({ decision, findings }) =>
      decision === "approved" ? findings.flatMap(({ key }) => key ?? []) : [],
    ),
  );
}

async function open(books: Books, ledger: Ledger, subject: string): Promise<SignedRecord[]> {
  const keys = books.trustedKeys();
  return (await ledger.entries<Stored>({ kind: "evidence", subject })).map(({ data }) =>
    openRecord(data.envelope, keys),
  );
}

function claimsOf<Claim>(records: readonly SignedRecord[], type: string): Signed<Claim>[] {
  return records
    .filter(({ predicateType }) => predicateType === type)
    .map(({ hash, sequence, predicate }) => ({ hash, sequence, claim: predicate as Claim }));
}
