// A limit can be lowered by asking. Raising one is a gate.

import { digest } from "@surefoot/contract/internal";
import type { Ledger } from "@surefoot/journal";
import type { Limits } from "@surefoot/workspace";
import { LIMIT_NAMES } from "@surefoot/workspace/internal";
import type { Books } from "./books.js";
import { decisions } from "./evidence.js";
import type { GateEntry } from "./verify.js";

/** What a gate would raise, once it is approved. It lapses when the limits that it was asked against change. */
export interface Raise {
  readonly subject: string;
  readonly to: Limits;
  /** The entry that set the limits before it. */
  readonly from: number;
  /** A decision is signed as being about this tree. */
  readonly tree: string;
}

export interface LimitRequest extends Pick<Raise, "subject" | "tree"> {
  readonly task: string | null;
  /** What holds if the subject has no limits yet. */
  readonly first: Limits;
  /** What is wanted, given what holds. */
  wanted(holding: Limits): Limits;
}

export async function limitsOf(ledger: Ledger, subject: string): Promise<{ seq: number; data: Limits } | undefined> {
  return (await ledger.entries<Limits>({ kind: "limits", subject, last: 1 }))[0];
}

/** The limits that hold for a task or a day, and the gate that waits if higher ones are wanted. */
export function settleLimits(books: Books, request: LimitRequest): Promise<{ limits: Limits; gate: string | null }> {
  const { subject, task, tree } = request;
  return books.journal.transaction(async (ledger) => {
    const set = (data: Limits) => ledger.append({ kind: "limits", subject, data });
    const decided = new Map((await decisions(books, ledger)).map(({ claim }) => [claim.gate, claim.decision]));
    let holding = (await limitsOf(ledger, subject)) ?? (await set(request.first));
    const gates = await ledger.entries<GateEntry>({ kind: "gate", after: holding.seq });
    const approved = gates.findLast(
      (gate) => gate.data.raise?.subject === subject && decided.get(gate.subject ?? "") === "approved",
    );
    if (approved?.data.raise) holding = await set(approved.data.raise.to);

    const [to, before] = [request.wanted(holding.data), holding.data];
    const most = (limits: Limits, name: keyof Limits): number => limits[name] ?? Infinity;
    const lowered = LIMIT_NAMES.filter((name) => most(to, name) < most(before, name));
    if (lowered.length > 0)
      holding = await set({ ...before, ...Object.fromEntries(lowered.map((name) => [name, to[name]])) });
    const raised = LIMIT_NAMES.filter((name) => most(to, name) > most(before, name));
    const gate = `g-${digest([subject, holding.seq, LIMIT_NAMES.map((name) => to[name] ?? null)]).slice(0, 8)}`;
    if (raised.length === 0 || decided.has(gate)) return { limits: holding.data, gate: null };

    const findings = raised.map((name) => ({
      rule: "limit-raised",
      key: `${gate} ${name}`,
      message: `The limit on ${name} for ${subject} would go from ${before[name]} to ${to[name] ?? "none"}.`,
    }));
    if (!gates.some((one) => one.subject === gate))
      await ledger.append<GateEntry>({
        kind: "gate",
        subject: gate,
        data: { task, findings, raise: { subject, to, from: holding.seq, tree } },
      });
    return { limits: holding.data, gate };
  });
}
