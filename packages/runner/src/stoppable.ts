import { setTimeout as sleep } from "node:timers/promises";
import type { Ledger } from "@surefoot/journal";

const LOOK_MS = 250;

/** Aborts `act` when an entry that matches appears. Another process asks by writing one, and signals no process id. */
export async function stoppable<T>(
  ledger: Ledger,
  request: Parameters<Ledger["entries"]>[0],
  outer: AbortSignal | undefined,
  act: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const [asked, over] = [new AbortController(), new AbortController()];
  const looking = (async () => {
    while (await sleep(LOOK_MS, true, { signal: over.signal }).catch(() => false))
      if ((await ledger.entries(request).catch(() => [])).length > 0) asked.abort();
  })();
  try {
    return await act(outer ? AbortSignal.any([outer, asked.signal]) : asked.signal);
  } finally {
    over.abort();
    await looking;
  }
}
