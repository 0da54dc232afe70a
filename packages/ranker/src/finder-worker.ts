import type { MessagePort } from "node:worker_threads";
import { SurefootError } from "@surefoot/common";
import { type OpenIndex, openIndex } from "@surefoot/indexer";
import type { Workspace } from "@surefoot/workspace";
import { type Queries, queriesOf } from "./finder/queries.js";

export interface Request {
  readonly workspace: Workspace;
  readonly query: keyof Queries;
  readonly subject: unknown;
  readonly options: object;
  /** Progress goes out on it, and any message that comes in cancels. */
  readonly port: MessagePort;
}

/** An error's own fields do not cross between threads. */
export type Response = { readonly value: unknown } | Pick<SurefootError, "code" | "message" | "hint">;

let index: OpenIndex | undefined;

export default async function answer({ workspace, query, subject, options, port }: Request): Promise<Response> {
  index ??= openIndex(workspace);
  const controller = new AbortController();
  port.once("message", () => controller.abort());
  const queries = queriesOf(workspace, index, {
    signal: controller.signal,
    onProgress: (event) => port.postMessage(event),
  });
  try {
    return { value: await queries[query](subject as never, options) };
  } catch (error) {
    if (!(error instanceof SurefootError)) throw error;
    return { code: error.code, message: error.message, hint: error.hint };
  } finally {
    port.close();
  }
}
