import { userInfo } from "node:os";
import { redactSecrets, SurefootError } from "@surefoot/common";
import type { Ledger } from "@surefoot/journal";
import type { Books } from "./books.js";
import { appendRecord, claimBehind, type DecisionClaim, decisions, type VerdictClaim } from "./evidence.js";
import type { Raise } from "./limits.js";
import type { Closed } from "./task.js";
import { type GateEntry, recordVerdict, type VerdictEntry, type Verification } from "./verify.js";

export interface Gate {
  readonly id: string;
  /** `superseded`: nobody decided it, and it is no longer asked. */
  readonly state: "open" | "approved" | "rejected" | "superseded";
  readonly task: string | null;
  readonly openedAt: string;
  /** The latest tree that it was raised for. */
  readonly tree: string;
  readonly findings: GateEntry["findings"];
  readonly raise: Raise | null;
  readonly decision: Pick<DecisionClaim, "note" | "by" | "at"> | null;
}

/** What `listGates` reads. */
export const GATE_KINDS = ["gate", "verdict", "decision", "limits", "task.moved", "task.closed"];

/** Oldest first. */
export async function listGates(books: Books, ledger: Ledger = books.journal): Promise<Gate[]> {
  const decided = await decisions(books, ledger);
  const verdicts = (await ledger.entries<VerdictEntry>({ kind: "verdict" })).map(({ data }) => data);
  const latest = new Map(verdicts.map((verdict) => [verdict.gate, verdict]));
  const asked = new Set(new Map(verdicts.map(({ worktree, gate }) => [worktree, gate])).values());
  const limits = new Map((await ledger.entries({ kind: "limits" })).map(({ subject, seq }) => [subject, seq]));
  const isolated = new Set((await ledger.entries({ kind: "task.moved" })).map(({ subject }) => subject));
  const givenUp = (await ledger.entries<Closed>({ kind: "task.closed" })).flatMap(({ subject, data }) =>
    isolated.has(subject) && data.state !== "finished" ? [subject] : [],
  );
  return (await ledger.entries<GateEntry>({ kind: "gate" })).map(({ subject, at, data }) => {
    const id = subject ?? "";
    const last = decided.findLast(({ claim }) => claim.gate === id)?.claim;
    const { raise = null } = data;
    const { tree = raise?.tree ?? "", task = data.task } = latest.get(id) ?? {};
    const isAsked = raise ? limits.get(raise.subject) === raise.from : asked.has(id);
    const state = last?.decision ?? (isAsked && !givenUp.includes(task) ? "open" : "superseded");
    return {
      id,
      state,
      task,
      openedAt: at,
      tree,
      findings: data.findings,
      raise,
      decision: last ? { note: last.note, by: last.by, at: last.at } : null,
    };
  });
}

/** With no id, the one gate that is open. Throws `NO_SUCH_GATE`. */
export async function findGate(books: Books, id: string | undefined, ledger: Ledger = books.journal): Promise<Gate> {
  const gates = await listGates(books, ledger);
  const [gate, other] = gates.filter((one) =>
    id === undefined ? one.state === "open" : one.id === id.trim().toLowerCase(),
  );
  if (gate && !other) return gate;
  const message = id !== undefined ? `There is no gate ${id}.` : gate ? "Several gates are open." : "No gate is open.";
  throw new SurefootError("NO_SUCH_GATE", message, { hint: "`surefoot gate list` gives their ids." });
}

async function raisedBy(
  books: Books,
  ledger: Ledger,
  gate: Gate,
): Promise<{ claim: VerdictClaim; worktree: string; isLatest: boolean }> {
  const verdicts = (await ledger.entries<VerdictEntry>({ kind: "verdict" })).map(({ data }) => data);
  const entry = verdicts.findLast((one) => one.gate === gate.id);
  const claim = entry && (await claimBehind(books, entry, ledger));
  if (!entry || !claim)
    throw new SurefootError("CHAIN_BROKEN", `The record behind ${gate.id} is missing.`, {
      hint: "Run `surefoot attest`.",
    });
  // Signing it again must not put an old acceptance after a newer verdict on the same tree.
  const later = verdicts
    .slice(verdicts.indexOf(entry) + 1)
    .filter(({ tree, worktree }) => tree === entry.tree || worktree === entry.worktree);
  return { claim, worktree: entry.worktree, isLatest: later.length === 0 };
}

/** The change that a gate was raised for, with secrets redacted. */
export async function patchOf(books: Books, gate: Gate): Promise<string> {
  if (gate.raise) return "";
  const { claim } = await raisedBy(books, books.journal, gate);
  return redactSecrets(Buffer.from((await books.journal.attachment(claim.patch)) ?? []).toString());
}

/** Signs a person's decision into the chain. If the gate holds up the latest verdict, that is decided again. */
export function decideGate(
  books: Books,
  id: string | undefined,
  { decision, note = "" }: { decision: DecisionClaim["decision"]; note?: string },
): Promise<{ gate: Gate; verification: Verification | null }> {
  return books.journal.transaction(async (ledger) => {
    const gate = await findGate(books, id, ledger);
    if (gate.state === decision) return { gate, verification: null };
    const raised = gate.raise ? null : await raisedBy(books, ledger, gate);
    const findings = gate.findings.map(({ key, rule, message }) => ({ key, rule, message }));
    const said = {
      gate: gate.id,
      decision,
      note: redactSecrets(note.trim()),
      by: accountName(),
      at: new Date().toISOString(),
    };
    const record = await appendRecord(
      books,
      ledger,
      raised?.claim ?? { tree: gate.tree, patch: await ledger.attach(new Uint8Array()) },
      { ...said, findings },
    );
    await ledger.append({ kind: "decision", subject: gate.task, data: { ...said, record } });
    if (!raised) return { gate: await findGate(books, gate.id, ledger), verification: null };
    const { claim, worktree, isLatest } = raised;
    const examination = { ...claim, findings: claim.findings.filter(({ rule }) => rule !== "gate-rejected") };
    // Taking an approval back must also take back the acceptance that rested on it.
    const isDue = isLatest || gate.state === "approved";
    const verification = isDue ? await recordVerdict(books, ledger, examination, { ...claim, worktree }) : null;
    return { gate: await findGate(books, gate.id, ledger), verification };
  });
}

function accountName(): string {
  try {
    return userInfo().username;
  } catch {
    return `uid ${process.getuid?.()}`;
  }
}
