import { createContext, useContext, useEffect, useRef } from "react";
import useSWR from "swr";
import useSWRInfinite from "swr/infinite";
import type { Answer, Input, QueryName } from "../server/queries.js";

export type { Answer };

export interface Problem {
  readonly code: string;
  readonly message: string;
  readonly hint: string;
}

const MAX_QUERY = 2000;
const OFFLINE: Problem = {
  code: "OFFLINE",
  message: "The console is not answering.",
  hint: "Start it again with `surefoot console`.",
};

/** Moves the token out of the address, so that a link that is copied from there does not give it away. */
export function takeToken(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  localStorage.setItem("token", token);
  history.replaceState(null, "", location.pathname + location.search);
}

/** Rejects with a `Problem`. */
export async function ask<Name extends QueryName>(
  name: Name,
  input: Input<Name> = {},
  signal?: AbortSignal,
): Promise<Answer<Name>> {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  const how = { signal, headers: { authorization: `Bearer ${localStorage.getItem("token")}` } };
  const asking =
    search.length > MAX_QUERY
      ? fetch(`/api/${name}`, { ...how, method: "POST", body: JSON.stringify(input) })
      : fetch(`/api/${name}?${search}`, how);
  const body = await asking.then((response) => response.json()).catch(() => ({ error: OFFLINE }));
  if (body.error) throw body.error;
  return body;
}

/** `version` changes with the journal. `epoch` changes when the server has come back. */
export const Live = createContext({ version: "", epoch: 0 });

/** Calls `again` after a change. One that comes while it is at work waits, so a slow answer is never asked for in a heap. */
function useAgain(isLive: boolean, isBusy: boolean, again: () => unknown): void {
  const { version, epoch } = useContext(Live);
  const now = `${epoch} ${isLive ? version : ""}`;
  const seen = useRef(now);
  useEffect(() => {
    if (isBusy || seen.current === now) return;
    seen.current = now;
    again();
  });
}

export interface Asked<Data> {
  readonly data: Data | undefined;
  readonly error: Problem | undefined;
}

interface Freshness {
  /** Ask again whenever the journal changes. Default: true. */
  readonly live?: boolean;
  readonly everyMs?: number;
}

/** With `null` for its input, nothing is asked. */
export function useAnswer<Name extends QueryName>(
  name: Name,
  input: Input<Name> | null = {},
  { live = true, everyMs }: Freshness = {},
): Asked<Answer<Name>> {
  const { data, error, isValidating, mutate } = useSWR(input && [name, input], () => ask(name, input ?? {}), {
    refreshInterval: everyMs,
  });
  useAgain(live, isValidating, mutate);
  return { data, error };
}

type Paged = "tasks" | "timeline" | "verdicts" | "gates" | "benchmarks";

export interface Rows<Row> {
  readonly rows: readonly Row[];
  readonly total: number;
  more?(): void;
}

export function useRows<Name extends Paged>(
  name: Name,
  input: Input<Name> = {},
): Asked<Rows<Answer<Name>["rows"][number]>> {
  const { data, error, isValidating, mutate, setSize } = useSWRInfinite<Answer<Paged>, Problem>(
    (_, last: Answer<Paged> | null) =>
      last?.next === null ? null : { name, input: { ...input, from: last?.next ?? 0 } },
    (key: { input: Input<Name> }) => ask(name, key.input),
    { keepPreviousData: true, revalidateFirstPage: false, revalidateOnMount: true },
  );
  useAgain(true, isValidating, mutate);
  const last = data?.at(-1);
  const more = last?.next && !isValidating && !error ? () => void setSize((data?.length ?? 0) + 1) : undefined;
  return {
    error,
    data: data && {
      rows: data.flatMap((page): readonly Answer<Name>["rows"][number][] => page.rows),
      total: last?.total ?? 0,
      more,
    },
  };
}
