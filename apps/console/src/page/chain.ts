import useSWR from "swr";
import { type Answer, ask } from "./api.js";

/** Checks the whole chain, again for each new record that is shown. `undefined` until that is done. */
export function useChain(record: string | undefined): Answer<"chain"> | undefined {
  const { data, error } = useSWR(record && ["chain", record], () => ask("chain"));
  return error ? undefined : data;
}
