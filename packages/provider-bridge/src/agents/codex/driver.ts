import type { ToolCall } from "@surefoot/common";
import { editsOfPatch } from "@surefoot/common/internal";
import type { Driver, Job, Link } from "../../drivers/driver.js";
import { minus, NO_TOKENS, type TokenNames, tokensIn, totalOf } from "../../drivers/tokens.js";
import { troubleIn } from "../../drivers/trouble.js";
import { field, listIn, textIn } from "../../shared/payload.js";
import { jobHooks } from "../../shared/snake-case.js";
import { EVENTS } from "./index.js";
import { trustOf } from "./trust.js";

const TOKENS: TokenNames = {
  input: "inputTokens",
  output: "outputTokens",
  cacheRead: "cachedInputTokens",
  cacheWrite: "cacheWriteInputTokens",
  inputHasCache: true,
};
/** Where Codex says that a thread's own settings come from. */
const SESSION_CONFIG = "/<session-flags>/config.toml";

/** Through its app-server, which alone can be steered. */
export const driver: Driver = {
  id: "codex",
  title: "Codex",
  vendor: "openai",
  can: { steer: true, hooks: true, usage: true },
  login: "Run `codex login`.",
  launch: () => ({ argv: ["codex", "app-server"] }),
  converse(job, link) {
    const thread = threadOf(job);
    const ask = (method: string, params: object): void => link.send({ id: method, method, params });
    const input = (text: string): object[] => [{ type: "text", text }];
    const totals = new Map<unknown, typeof NO_TOKENS>();
    const early: string[] = [];
    let [threadId, turnId, model]: (string | undefined)[] = [];
    const steer = (text: string): void =>
      void (turnId ? ask("turn/steer", { threadId, expectedTurnId: turnId, input: input(text) }) : early.push(text));

    const onAnswer = (id: unknown, result: unknown): void => {
      if (id === "initialize") {
        link.send({ method: "initialized" });
        ask("thread/start", thread);
      } else if (id === "thread/start") {
        [threadId, model] = [textIn(field(result, "thread"), "id"), textIn(result, "model")];
        link.emit({ kind: "started", conversation: threadId ?? null, model: model ?? null });
        ask("turn/start", { threadId, input: input(job.prompt) });
      }
    };
    const onNews = (method: string, params: unknown): void => {
      // Its subagents are threads of their own.
      const isOwn = field(params, "threadId") === threadId;
      if (method === "turn/started" && isOwn) {
        turnId = textIn(field(params, "turn"), "id");
        for (const text of early.splice(0)) steer(text);
      } else if (method.startsWith("item/")) report(method, field(params, "item"), link);
      else if (method === "thread/tokenUsage/updated") {
        const total = tokensIn(field(params, "tokenUsage", "total"), TOKENS);
        const tokens = minus(total, totals.get(field(params, "threadId")) ?? NO_TOKENS);
        totals.set(field(params, "threadId"), total);
        if (totalOf(tokens) > 0) link.emit({ kind: "usage", model: model ?? null, calls: 1, tokens, dollars: null });
      } else if (method === "error" && field(params, "willRetry"))
        link.emit({ kind: "warning", message: textIn(field(params, "error"), "message") ?? "" });
      else if (method === "turn/completed" && isOwn) conclude(field(params, "turn"), link);
    };
    ask("initialize", { clientInfo: { name: "surefoot", version: "1" } });
    return {
      receive(message) {
        const [id, method, said] = [
          field(message, "id"),
          textIn(message, "method"),
          textIn(field(message, "error"), "message"),
        ];
        if (method && id !== undefined) link.send({ id, error: { code: -32601, message: "Nobody is there to ask." } });
        else if (method) onNews(method, field(message, "params"));
        else if (said === undefined) onAnswer(id, field(message, "result"));
        else if (id === "turn/steer" || id === "turn/interrupt") link.emit({ kind: "warning", message: said });
        else link.finish(troubleIn(said), said);
      },
      steer,
      interrupt: () => (turnId ? ask("turn/interrupt", { threadId, turnId }) : link.finish("cancelled")),
    };
  },
};

/** Our hooks are trusted by their hashes, for this thread. Any other hook still needs the user's trust. */
function threadOf({ cwd, access, model, hook }: Job): object {
  const hooks = hook ? jobHooks(hook, "codex", EVENTS) : {};
  const state: Record<string, object> = {};
  for (const [name, [group]] of Object.entries(hooks)) {
    const { event, hash } = trustOf(name, group.hooks[0]);
    state[`${SESSION_CONFIG}:${event}:0:0`] = { trusted_hash: hash };
  }
  const sandbox = access === "write" ? "workspace-write" : "read-only";
  return { cwd, model, sandbox, approvalPolicy: "never", config: hook && { hooks: { ...hooks, state } } };
}

function report(method: string, item: unknown, link: Link): void {
  const [name = "", id = ""] = [textIn(item, "type"), textIn(item, "id")];
  const call = callOf(name, item);
  if (method === "item/started" && call) link.emit({ kind: "tool", id, name, call });
  if (method !== "item/completed") return;
  if (name === "agentMessage") link.emit({ kind: "text", text: textIn(item, "text") ?? "" });
  const failed = textIn(item, "status") !== "completed" || Boolean(field(item, "exitCode"));
  if (call) link.emit({ kind: "tool-end", id, failed, output: textIn(item, "aggregatedOutput") ?? "" });
}

function callOf(type: string, item: unknown): ToolCall | undefined {
  if (type === "commandExecution") {
    // `command` has the shell that runs it in front.
    const [only, second] = listIn(item, "commandActions");
    return { kind: "shell", command: (!second && textIn(only, "command")) || (textIn(item, "command") ?? "") };
  }
  if (type === "mcpToolCall") return { kind: "other", mayWrite: field(item, "readOnlyHint") !== true };
  if (type !== "fileChange") return undefined;
  const edits = listIn(item, "changes").flatMap((change) => {
    const [path = "", diff = "", how] = [textIn(change, "path"), textIn(change, "diff"), field(change, "kind", "type")];
    if (how === "update") return editsOfPatch(`*** Update File: ${path}\n${diff}`);
    return how === "add" ? ({ path, how: "replace", added: diff } as const) : ({ path, how: "remove" } as const);
  });
  return { kind: "write", edits };
}

function conclude(turn: unknown, link: Link): void {
  const [status, error] = [textIn(turn, "status"), field(turn, "error")];
  const said = textIn(error, "message") ?? "";
  if (status === "completed") link.finish("finished");
  else if (status === "interrupted") link.finish("cancelled");
  else link.finish(troubleIn(`${said} ${JSON.stringify(field(error, "codexErrorInfo"))}`), said);
}
