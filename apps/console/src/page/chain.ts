import type { Chain } from "@surefoot/runner/board";
import useSWR from "swr";
import { ask, type Problem } from "./api.js";

/** Checks the whole chain, and goes on doing so. `undefined` until that has been done since `record` was first shown. */
export function useChain(record: string | undefined): Chain | undefined {
  const check = (): Promise<Chain> =>
    ask("chain").catch((error: Problem) =>
      /^(OFFLINE|NO_TOKEN)$/.test(error.code)
        ? Promise.reject(error)
        : { ok: false, records: 0, problem: `It could not be checked. ${error.message}` },
    );
  return useSWR(record && ["chain", record], check, {
    refreshInterval: 5000,
    shouldRetryOnError: true,
    onErrorRetry: (_error, _key, _config, again) => void setTimeout(again, 5000),
  }).data;
}
