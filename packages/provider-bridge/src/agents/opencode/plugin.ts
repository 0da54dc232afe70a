import { preamble } from "../../shared/module.js";

export const pluginText = (program?: string): string => `${preamble("opencode", program)}
export const Surefoot = async ({ client, directory }) => {
  const parents = new Map();
  const stops = new Set();
  const rootOf = (id) => (parents.has(id) ? rootOf(parents.get(id)) : id);
  const from = (id) => ({ conversation: rootOf(id), subagent: parents.has(id) ? id : null, cwd: directory });
  const tell = async ({ notice }) => {
    if (!notice) return;
    if (process.argv.includes("run")) console.error(notice);
    else await client.tui.showToast({ body: { message: notice, variant: "warning", duration: 15000 } }).catch(() => {});
  };
  return {
    async "chat.message"({ sessionID }, { message, parts }) {
      if (parents.has(sessionID)) return;
      const prompt = parts.flatMap((part) => (part.type === "text" && !part.synthetic ? part.text : [])).join("\\n");
      const decision = await ask("prompt", { ...from(sessionID), prompt });
      const part = { id: \`\${parts.at(-1)?.id ?? "prt_"}s\`, sessionID, messageID: message.id, type: "text", synthetic: true };
      if (decision.context) parts.push({ ...part, text: decision.context });
      await tell(decision);
    },
    async "tool.execute.before"({ tool, sessionID, callID }, { args }) {
      const { refusal } = await ask("before-tool", { ...from(sessionID), id: callID, tool, input: args });
      if (refusal) throw new Error(refusal);
    },
    async "tool.execute.after"({ tool, sessionID, callID, args }, result) {
      const { exit, outputPath } = result?.metadata ?? {};
      const printed = tool === "bash" && { output: result?.output, saved: outputPath, status: \`Exit code \${exit}\` };
      const decision = await ask("after-tool", { ...from(sessionID), id: callID, tool, input: args, ...printed });
      const text = [decision.output ?? result?.output, decision.context].filter(Boolean).join("\\n\\n");
      if (Array.isArray(result?.content) && decision.context) result.content.push({ type: "text", text: decision.context });
      else if (result && (decision.output || decision.context)) result.output = text;
      await tell(decision);
    },
    async "experimental.session.compacting"({ sessionID }, output) {
      const { context } = await ask("compacted", from(sessionID));
      if (context) output.context.push(\`Keep this in the summary, word for word:\\n\${context}\`);
    },
    async event({ event: { type, properties } }) {
      if (type === "session.created" && properties.info.parentID) parents.set(properties.info.id, properties.info.parentID);
      if (type !== "session.idle" || parents.has(properties.sessionID)) return;
      const stop = ask("stop", from(properties.sessionID)).then(tell);
      stops.add(stop);
      await stop;
      stops.delete(stop);
    },
    dispose: () => Promise.all(stops),
  };
};
`;
