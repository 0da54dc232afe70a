import type { Books } from "./books.js";

/** What the user has allowed this repository's checks, as `needsOf` spells it. */
export async function grantedNeeds({ journal }: Books): Promise<string[]> {
  return (await journal.entries<string[]>({ kind: "grants", last: 1 }))[0]?.data ?? [];
}

/** Replaces the whole list with what `change` makes of it. */
export function changeGrants({ journal }: Books, change: (granted: readonly string[]) => string[]): Promise<string[]> {
  return journal.transaction(async (ledger) => {
    const [last] = await ledger.entries<string[]>({ kind: "grants", last: 1 });
    return (await ledger.append({ kind: "grants", data: [...new Set(change(last?.data ?? []))].sort() })).data;
  });
}

/** Whether the user lets hooks run this repository's checks unasked. */
export async function consentsToRun({ journal }: Books): Promise<boolean> {
  return (await journal.entries<boolean>({ kind: "consent", last: 1 }))[0]?.data ?? false;
}

export async function setConsent(books: Books, isGiven: boolean): Promise<void> {
  if ((await consentsToRun(books)) !== isGiven) await books.journal.append({ kind: "consent", data: isGiven });
}
