import type { Dialect, Received } from "../../adapter.js";
import type { Happening } from "../../events.js";
import { outputOf, savedOutput } from "../../shared/output.js";
import { compact, field, textIn } from "../../shared/payload.js";
import { callOf, edit, glob, patch, read, search, shell, write } from "../../shared/tools.js";

export const TOOLS = {
  bash: shell,
  view: read,
  create: write,
  edit,
  apply_patch: patch,
  grep: search("names"),
  rg: search("names"),
  glob,
};

/** Its events do not carry their name, so the command line does. */
function happeningOf({ payload, name }: Received): Happening | null {
  const tool = () => ({ call: callOf(TOOLS, textIn(payload, "toolName"), argumentsOf(payload)), id: null });
  switch (name) {
    case "sessionStart":
      return { kind: "start" };
    case "userPromptSubmitted":
      return { kind: "prompt", text: textIn(payload, "prompt") ?? "" };
    case "preToolUse":
      return { kind: "before-tool", ...tool() };
    case "postToolUse": {
      const result = field(payload, "toolResult");
      const text = textIn(result, "textResultForLlm");
      const failed = field(result, "resultType") !== "success";
      return { kind: "after-tool", ...tool(), failed, output: outputOf(text, () => wholeOutput(text ?? "")) };
    }
    case "agentStop":
      return { kind: "stop", waiting: false };
    default:
      return null;
  }
}

/** Earlier versions sent them as JSON text. */
function argumentsOf(payload: unknown): unknown {
  const given = field(payload, "toolArgs");
  return typeof given === "string" && given.startsWith("{") ? JSON.parse(given) : given;
}

/** For long output the model gets a preview, the path of a file, and a last line with the exit status. */
function wholeOutput(text: string): string | undefined {
  const saved = savedOutput(/^Output too large.* Saved to: (\/.*-copilot-tool-output-[\w-]+\.txt)\n/.exec(text)?.[1]);
  return saved && `${saved.trimEnd()}\n${text.trimEnd().split("\n").at(-1)}`;
}

export const dialect: Dialect = {
  can: {
    context: ["start", "prompt", "after-tool"],
    replaceOutput: "yes",
    refuseStop: true,
    notice: false,
    tracksWindow: false,
  },
  parse(received) {
    const [conversation, cwd] = [textIn(received.payload, "sessionId"), textIn(received.payload, "cwd")];
    const happening = happeningOf(received);
    return conversation && cwd && happening ? { conversation, cwd, subagent: null, ...happening } : null;
  },
  reply({ kind }, { refusal, output, context }, payload) {
    if (kind === "stop") return compact({ decision: refusal && "block", reason: refusal });
    const modifiedResult =
      output === undefined ? undefined : { ...Object(field(payload, "toolResult")), textResultForLlm: output };
    return compact({
      permissionDecision: refusal && "deny",
      permissionDecisionReason: refusal,
      modifiedResult,
      additionalContext: context,
    });
  },
  spellRead: (start, end) => `view_range [${start}, ${end}]`,
  sample: (what, { conversation: sessionId, cwd }) =>
    "prompt" in what
      ? { name: "userPromptSubmitted", payload: { sessionId, cwd, ...what } }
      : { name: "preToolUse", payload: { sessionId, cwd, toolName: "bash", toolArgs: what } },
};
