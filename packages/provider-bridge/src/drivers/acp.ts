import { setImmediate as settle } from "node:timers/promises";
import type { AnyMessage, SessionUpdate, StopReason, ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { ToolCall } from "@surefoot/common";
import { textsIn } from "../shared/payload.js";
import { edit, read, shell } from "../shared/tools.js";
import type { Driver, Ending, Link } from "./driver.js";
import { troubleIn } from "./trouble.js";

const AUTH_REQUIRED = -32000;
const ENDINGS: Partial<Record<StopReason, Ending>> = {
  cancelled: "cancelled",
  refusal: "refused",
  max_tokens: "cut-off",
};
const GRANTED = {
  read: ["read", "search", "think"],
  write: ["read", "search", "think", "edit", "delete", "move", "execute"],
};

/** Any agent that speaks the Agent Client Protocol. Its usage figures mean different things in each, and are not used. */
export const acp: Driver = {
  id: "acp",
  title: "The ACP agent",
  vendor: null,
  can: { steer: false, hooks: false, usage: false },
  login: "Start the agent by itself once, and log in.",
  launch: ({ argv = [] }) => ({ argv }),
  async converse({ prompt, cwd, access, model = null }, link) {
    const { client, methods, PROTOCOL_VERSION } = await import("@agentclientprotocol/sdk");
    let incoming: ReadableStreamDefaultController<AnyMessage> | undefined;
    let interrupt = (): void => link.finish("cancelled");
    const stream = {
      readable: new ReadableStream<AnyMessage>({
        start(controller) {
          incoming = controller;
        },
      }),
      writable: new WritableStream<AnyMessage>({ write: link.send }),
    };
    let lastWords = "";
    const report = reporter({
      ...link,
      say(piece) {
        lastWords = piece;
        link.say(piece);
      },
    });
    client({ name: "surefoot" })
      .onNotification(methods.client.session.update, ({ params }) => report(params.update))
      .onRequest(methods.client.session.requestPermission, ({ params: { toolCall, options } }) => {
        report({ ...toolCall, sessionUpdate: "tool_call_update" });
        const wanted = GRANTED[access].includes(toolCall.kind ?? "") ? "allow_once" : "reject_once";
        const optionId = options.find(({ kind }) => kind === wanted)?.optionId;
        return { outcome: optionId === undefined ? { outcome: "cancelled" } : { outcome: "selected", optionId } };
      })
      .connectWith(stream, async (agent) => {
        await agent.request(methods.agent.initialize, { protocolVersion: PROTOCOL_VERSION, clientCapabilities: {} });
        const { sessionId } = await agent.request(methods.agent.session.new, { cwd, mcpServers: [] });
        link.emit({ kind: "started", conversation: sessionId, model });
        interrupt = () => void agent.notify(methods.agent.session.cancel, { sessionId }).catch(() => {});
        const { stopReason } = await agent.request(methods.agent.session.prompt, {
          sessionId,
          prompt: [{ type: "text", text: prompt }],
        });
        // Some agents pass a provider's error on as an ordinary message.
        const trouble = lastWords.startsWith("Error: ") ? troubleIn(lastWords) : "crashed";
        if (trouble === "crashed") link.finish(ENDINGS[stopReason] ?? "finished");
        else link.finish(trouble, lastWords);
      })
      .catch(({ code, message, data }) => {
        const said = [message, data && JSON.stringify(data)].filter(Boolean).join(" ");
        link.finish(code === AUTH_REQUIRED ? "logged-out" : troubleIn(said), said);
      });
    // The SDK works in promises alone, so one turn of the event loop lets it do all that a message leads to.
    await settle();
    let isOpen = true;
    return {
      async receive(message) {
        try {
          if (isOpen) incoming?.enqueue(message as AnyMessage);
        } catch {
          isOpen = false;
        }
        await settle();
      },
      interrupt: () => interrupt(),
    };
  },
};

/** A call's input may come in any of its updates, so it is announced once it is under way. */
function reporter(link: Link): (update: SessionUpdate) => void {
  const calls = new Map<string, ToolCallUpdate & { isAnnounced?: boolean }>();
  return (update) => {
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") link.say(update.content.text);
    if (update.sessionUpdate !== "tool_call" && update.sessionUpdate !== "tool_call_update") return;
    const id = update.toolCallId;
    const call = { ...calls.get(id), ...update };
    const isOver = update.status === "completed" || update.status === "failed";
    const isUnderWay = isOver || update.status === "in_progress";
    if (isUnderWay && !call.isAnnounced)
      link.emit({ kind: "tool", id, name: call.kind ?? "other", call: callOf(call) });
    calls.set(id, { ...call, isAnnounced: call.isAnnounced || isUnderWay });
    const output = textsIn(call.content?.map((part) => (part.type === "content" ? part.content : {})));
    if (isOver) link.emit({ kind: "tool-end", id, failed: update.status === "failed", output });
  };
}

function callOf({ kind, rawInput, title, locations }: ToolCallUpdate): ToolCall {
  const input = { path: locations?.[0]?.path, command: title, ...Object(rawInput) };
  const tool = kind === "execute" ? shell : kind === "read" ? read : kind === "edit" ? edit : undefined;
  return tool?.(input) ?? { kind: "other", mayWrite: !GRANTED.read.includes(kind ?? "") };
}
