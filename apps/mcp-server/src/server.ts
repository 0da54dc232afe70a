import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { CallToolResult, ServerNotification, ServerRequest } from "@modelcontextprotocol/sdk/types.js";
import { printable, redactSecrets, SurefootError } from "@surefoot/common";
import { openWorkspace } from "@surefoot/workspace";
import * as z from "zod/mini";
import { FIND } from "./find.js";
import { Finders } from "./finders.js";
import { PROVE } from "./prove.js";
import type { Call } from "./tool.js";

export interface ServeOptions {
  /** Where a call with no `path` acts. */
  readonly folder: string;
  readonly data?: string;
  readonly version: string;
}

type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

const INSTRUCTIONS =
  "Call brief to find a task's code, and verify before you say that a change is done. A tool's path is the repository's folder, if it is not this one.";
const MAX_REPLY = 26_000;
/** Some clients give up on a call that has been silent for a minute. */
const HEARTBEAT_MS = 10_000;

/** Serves on standard input and output until the client has gone, with or without a goodbye. */
export async function serve({ folder, data, version }: ServeOptions): Promise<void> {
  const server = new McpServer({ name: "surefoot", version }, { instructions: INSTRUCTIONS });
  const finders = new Finders();
  const running = new Set<Promise<unknown>>();
  for (const { name, description, input, isReadOnly, run } of [...FIND, ...PROVE]) {
    const annotations = {
      readOnlyHint: isReadOnly,
      ...(!isReadOnly && { destructiveHint: false }),
      openWorldHint: false,
    };
    const inputSchema = { ...input, path: z.optional(z.string()) };
    server.registerTool(name, { description, inputSchema, annotations }, (given, extra) => {
      const client = server.server.getClientVersion()?.name.slice(0, 40) ?? "unknown";
      const answer = reply(extra, async (progress) => {
        const workspace = await openWorkspace(folderOf(resolve(folder, given.path ?? ".")), { data });
        return run(given, { workspace, finder: () => finders.of(workspace), client, signal: extra.signal, progress });
      });
      running.add(answer);
      return answer.finally(() => running.delete(answer));
    });
  }
  await server.connect(new StdioServerTransport());
  await clientGone();
  // Closing aborts each call, which then has its sandbox to take down.
  await server.close();
  await Promise.all(running);
  await finders.close();
}

function folderOf(path: string): string {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? dirname(path) : path;
}

/** Another process may hold the client's end of the pipe open, so its death is looked for as well. */
function clientGone(): Promise<void> {
  const parent = process.ppid;
  return new Promise((resolve) => {
    setInterval(() => process.ppid === parent || resolve(), 1000).unref();
    process.stdin.once("end", resolve).once("error", () => resolve());
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve());
  });
}

async function reply(
  { _meta, sendNotification }: Extra,
  work: (progress: Call["progress"]) => Promise<string>,
): Promise<CallToolResult> {
  let [count, latest] = [0, ""];
  const send = (): void => {
    const progressToken = _meta?.progressToken;
    if (progressToken === undefined) return;
    sendNotification({
      method: "notifications/progress",
      params: { progressToken, progress: ++count, message: latest },
    }).catch(() => {});
  };
  const heartbeat = setInterval(send, HEARTBEAT_MS);
  const progress = (message: string): void => {
    if (message === latest) return;
    latest = message;
    send();
  };
  try {
    return { content: [{ type: "text", text: bounded(await work(progress)) }] };
  } catch (error) {
    const said = error instanceof SurefootError ? `${error.message} ${error.hint}` : String(error);
    return { isError: true, content: [{ type: "text", text: bounded(redactSecrets(said.slice(0, 2000))) }] };
  } finally {
    clearInterval(heartbeat);
  }
}

function bounded(text: string): string {
  return printable(
    text.length > MAX_REPLY
      ? `${text.slice(0, MAX_REPLY)}\n[${text.length - MAX_REPLY} characters are left out. Ask for less.]`
      : text,
  );
}
