// An entry point of its own, so that a single brief does not load the thread pool.
import { fileURLToPath } from "node:url";
import { MessageChannel } from "node:worker_threads";
import { SurefootError } from "@surefoot/common";
import type { IndexOptions } from "@surefoot/indexer";
import type { Workspace } from "@surefoot/workspace";
import { Piscina } from "piscina";
import type { Queries } from "./finder/queries.js";
import type { Request, Response } from "./finder-worker.js";

type Watch = Pick<IndexOptions, "signal" | "onProgress">;

/** Each query takes its subject and its options. Queries take turns, and each first catches up with the working tree. */
export type Finder = {
  readonly [Name in keyof Queries]: (
    subject: Parameters<Queries[Name]>[0],
    options?: Parameters<Queries[Name]>[1] & Watch,
  ) => ReturnType<Queries[Name]>;
} & { close(): Promise<void> };

/** Keeps a repository's index open on a thread of its own. While it is idle, it does not keep the process alive. */
export function openFinder(workspace: Workspace): Finder {
  // The path holds from `src`, from `dist`, and from an app's bundle.
  const filename = fileURLToPath(new URL("../dist/finder-worker.js", import.meta.url));
  const pool = new Piscina<Request, Response>({
    filename,
    minThreads: 1,
    maxThreads: 1,
    atomics: "disabled",
    execArgv: [],
  });
  const ask =
    (query: keyof Queries) =>
    async <T>(subject: unknown, { signal, onProgress, ...options }: Watch = {}): Promise<T> => {
      signal?.throwIfAborted();
      const { port1, port2: port } = new MessageChannel();
      const cancel = (): void => port1.postMessage("cancel");
      signal?.addEventListener("abort", cancel);
      port1.on("message", (event) => onProgress?.(event));
      try {
        const response = await pool.run({ workspace, query, subject, options, port }, { transferList: [port] });
        if ("value" in response) return response.value as T;
        throw new SurefootError(response.code, response.message, { hint: response.hint });
      } catch (error) {
        throw signal?.aborted ? signal.reason : error;
      } finally {
        signal?.removeEventListener("abort", cancel);
        port1.close();
      }
    };
  return {
    brief: ask("brief"),
    search: ask("search"),
    outline: ask("outline"),
    impact: ask("impact"),
    impactSince: ask("impactSince"),
    close: () => pool.close(),
  };
}
