import type { Decision } from "@surefoot/provider-bridge";
import type { Scene } from "../scene.js";
import { only } from "../state/conversation.js";

/** Agents cut or file away more than this. */
const MAX_CONTEXT = 8500;

/** Adds what has not been passed on yet, such as a map or a verdict that came late, if this event can carry it. */
export function withNews({ adapter, event, conversation }: Scene, decision: Decision): Decision {
  const { context: carriers, notice: canNotify } = adapter.can;
  if (event.kind === "stop" && decision.notice && !canNotify)
    conversation.add({ kind: "message", text: `If it still holds, tell the user: ${decision.notice}` });
  if (!carriers.includes(event.kind) || event.subagent) return decision;
  const entries = conversation.entries();
  const news = only(entries.slice(only(entries, "told").at(-1)?.upTo ?? 0), "map", "verdict", "message");
  if (news.length > 0) conversation.add({ kind: "told", upTo: entries.length });
  const context = [decision.context, ...news.map(({ text }) => text)]
    .filter(Boolean)
    .join("\n\n")
    .slice(0, MAX_CONTEXT);
  return { ...decision, context: context || undefined, notice: decision.notice ?? only(news, "verdict").at(-1)?.line };
}
