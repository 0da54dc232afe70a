import { preamble } from "../../shared/module.js";

export const extensionText = (program?: string): string => `${preamble("pi", program)}
export default function surefoot(pi) {
  const message = (content) => ({ customType: "surefoot", content, display: false });
  const send = async (event, context, payload) => {
    const decision = await ask(event, { conversation: context.sessionManager.getSessionId(), cwd: context.cwd, ...payload });
    if (decision.notice && context.hasUI) context.ui.notify(decision.notice, "warning");
    else if (decision.notice) console.error(decision.notice);
    return decision;
  };
  const call = ({ toolCallId, toolName, input }) => ({ id: toolCallId, tool: toolName, input });

  pi.on("session_start", async (_, context) => void (await send("start", context)));
  for (const name of ["session_compact", "session_tree"])
    pi.on(name, async (_, context) => {
      const decision = await send("compacted", context);
      if (decision.context) pi.sendMessage(message(decision.context));
    });
  pi.on("before_agent_start", async ({ prompt }, context) => {
    const decision = await send("prompt", context, { prompt });
    return decision.context ? { message: message(decision.context) } : undefined;
  });
  pi.on("tool_call", async (event, context) => {
    const { refusal } = await send("before-tool", context, { ...call(event), subagent: event.parentToolCallId && event.toolCallId });
    return refusal ? { block: true, reason: refusal } : undefined;
  });
  pi.on("tool_result", async (event, context) => {
    // What a script asked for is the script's, and may never reach the model.
    const subagent = event.parentToolCallId && event.toolCallId;
    const output = event.toolName === "bash" && !subagent ? event.content.map(({ text }) => text ?? "").join("") : undefined;
    const saved = event.details?.fullOutputPath ?? /Full output: (\\S+pi-bash-\\w+\\.log)\\]/.exec(output ?? "")?.[1];
    const status = saved && event.isError ? output?.split("\\n").at(-1) : undefined;
    const decision = await send("after-tool", context, { ...call(event), subagent, output, saved, status, failed: event.isError });
    const blocks = (text) => (text ? [{ type: "text", text }] : []);
    if (!decision.output && !decision.context) return undefined;
    return { content: [...(decision.output ? blocks(decision.output) : event.content), ...blocks(decision.context)] };
  });
  pi.on("agent_before_settle", async ({ entries, outcome }, context) => {
    const { refusal } = outcome === "completed" ? await send("stop", context) : {};
    const entry = { type: "custom_message", ...message(refusal), display: true };
    return refusal ? { entries: [...entries, entry], continue: true } : undefined;
  });
}
`;
