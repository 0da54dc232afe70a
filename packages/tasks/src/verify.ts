import {
  decide,
  type Examination,
  type ExamineOptions,
  examine,
  examineAffected,
  type Finding,
} from "@surefoot/contract";
import { blocking, digest } from "@surefoot/contract/internal";
import type { Link } from "@surefoot/evidence-chain";
import type { Ledger } from "@surefoot/journal";
import { ObjectStore } from "@surefoot/workspace";
import type { Books } from "./books.js";
import { caveatOf } from "./demand.js";
import { appendRecord, approvedKeys, decisions, type VerdictClaim } from "./evidence.js";
import { grantedNeeds } from "./grants.js";
import type { Raise } from "./limits.js";
import { questionFor, type Task } from "./task.js";
import { capActivity } from "./upkeep.js";

export interface Verification extends VerdictClaim {
  /** The gate whose approval would make it accepted. */
  readonly gate: string | null;
  readonly record: Link;
}

/** What the journal's `verdict` entries hold, beside the signed record. */
export interface VerdictEntry extends Pick<Verification, "verdict" | "tree" | "task" | "gate" | "record"> {
  readonly worktree: string;
  /** `caveatOf` its record, so that a list need not open each. */
  readonly caveat: string | null;
}

export interface GateEntry {
  readonly task: string | null;
  readonly findings: readonly (Pick<Finding, "key" | "message" | "impact"> & { readonly rule: string })[];
  /** For a gate on a limit, which has no verdict behind it. */
  readonly raise?: Raise;
}

/** Examines the change, and signs the verdict into the chain. The task, by default the open one, supplies what `options` leaves out. */
export async function verifyChange(books: Books, options: ExamineOptions = {}, named?: Task): Promise<Verification> {
  const { workspace, journal } = books;
  const { worktree } = named ?? books;
  const { task, question } = await questionFor(books, options, named);
  // A key that cannot be used should not cost a whole run of the tests.
  books.signer();
  const verification = await journal.perform({ kind: "verify", subject: task, data: { worktree } }, async (intent) => {
    const examination = await examine(workspace, { ...options, ...question, granted: await grantedNeeds(books) });
    const patch = await new ObjectStore(workspace).patch(examination.base.tree, examination.tree);
    return journal.transaction(async (ledger) => {
      const recorded = await recordVerdict(books, ledger, examination, {
        patch: await ledger.attach(patch),
        task,
        worktree,
      });
      await ledger.settle(intent, { done: true });
      return recorded;
    });
  });
  capActivity(workspace);
  return verification;
}

/** The quick check. Nothing is signed or journalled, so it can satisfy no demand. */
export async function checkAffected(books: Books, options: ExamineOptions = {}): Promise<Examination> {
  const { question } = await questionFor(books, options);
  const examination = await examineAffected(books.workspace, {
    ...options,
    ...question,
    granted: await grantedNeeds(books),
  });
  capActivity(books.workspace);
  return examination;
}

/** Applies what people have decided, opens a gate for what they have not, and signs the verdict. */
export async function recordVerdict(
  books: Books,
  ledger: Ledger,
  examination: Examination,
  { patch, task, worktree }: Pick<VerdictClaim, "patch" | "task"> & { worktree: string },
): Promise<Verification> {
  const decided = await decisions(books, ledger);
  const known = approvedKeys(decided);
  const waiting = blocking(examination.findings, known);
  const keys = waiting.flatMap(({ key }) => key ?? []);
  const isOpenable = keys.length > 0 && decide(examination, new Set([...known, ...keys])) === "accepted";
  const gate = isOpenable ? `g-${digest([...new Set(keys)].sort()).slice(0, 8)}` : null;
  const refusal = decided.findLast(({ claim }) => claim.gate === gate)?.claim;
  const findings = refusal ? [refused(refusal), ...examination.findings] : examination.findings;
  const claim: VerdictClaim = {
    ...examination,
    findings,
    verdict: decide({ ...examination, findings }, known),
    approved: findings.flatMap(({ key }) => (key && known.has(key) ? key : [])),
    ...{ patch, task, at: new Date().toISOString() },
  };
  if (gate && (await ledger.entries({ kind: "gate", subject: gate })).length === 0)
    await ledger.append<GateEntry>({ kind: "gate", subject: gate, data: { task, findings: waiting } });
  const record = await appendRecord(books, ledger, claim, claim);
  const { verdict, tree } = claim;
  await ledger.append<VerdictEntry>({
    kind: "verdict",
    subject: task,
    data: { verdict, tree, task, gate, record, worktree, caveat: caveatOf(claim) },
  });
  return { ...claim, gate, record };
}

function refused({ gate, note }: { gate: string; note: string }): Finding {
  const nowhere = { check: null, test: null, path: null, line: null, key: null };
  const message = `A person rejected the gate ${gate}${note ? `: ${note}` : "."}`;
  return {
    rule: "gate-rejected",
    severity: "reject",
    message,
    hint: "Undo what the findings below describe.",
    ...nowhere,
  };
}
