import type { Dialect, Received } from "../../adapter.js";
import type { Happening } from "../../events.js";
import { outputOf, tailOf } from "../../shared/output.js";
import { compact, field, textIn } from "../../shared/payload.js";
import { NAMES, originOf, promptOf, sampler, specific, startOf, stopOf, toolOf } from "../../shared/snake-case.js";
import { patch, shell } from "../../shared/tools.js";

const TOOLS = { Bash: shell, apply_patch: patch };

function happeningOf({ payload, name }: Received): Happening | null {
  switch (textIn(payload, "hook_event_name") ?? name) {
    case "SessionStart":
      return startOf(payload);
    case "UserPromptSubmit":
      return promptOf(payload);
    case "PreToolUse":
      return { kind: "before-tool", ...toolOf(TOOLS, payload) };
    case "PostToolUse": {
      const output = outputOf(textIn(payload, "tool_response"), () => wholeOutput(payload));
      return { kind: "after-tool", ...toolOf(TOOLS, payload), failed: false, output };
    }
    case "Stop":
      return stopOf(payload);
    default:
      return null;
  }
}

/** The hook gets output that is already cut, and no exit status. The transcript has both. */
function wholeOutput(payload: unknown): string {
  const id = `"type":"CommandExecution","id":${JSON.stringify(textIn(payload, "tool_use_id"))}`;
  const lines = tailOf(textIn(payload, "transcript_path"))?.split("\n").slice(1, -1);
  const item = field(JSON.parse(lines?.findLast((line) => line.includes(id)) ?? "{}"), "payload", "item");
  const [text, status] = [
    textIn(item, "aggregated_output") ?? textIn(payload, "tool_response"),
    field(item, "exit_code"),
  ];
  return `${text?.trimEnd()}\n${typeof status === "number" ? `Exit code ${status}` : "Exit code not known"}`;
}

export const dialect: Dialect = {
  // Most of its models call tools from a script, so a file that was read may never have reached the window.
  can: {
    context: ["start", "compacted", "prompt", "after-tool"],
    replaceOutput: "as-error",
    refuseStop: true,
    notice: true,
    tracksWindow: false,
  },
  parse: (received) => originOf(received.payload, happeningOf(received)),
  reply({ kind }, { refusal, output, context, notice }) {
    const reason = kind === "stop" ? refusal : output;
    const own = {
      permissionDecision: refusal && "deny",
      permissionDecisionReason: refusal,
      additionalContext: context,
    };
    const hookSpecificOutput = kind === "stop" ? undefined : specific(NAMES[kind], own);
    return compact({ decision: reason && "block", reason, hookSpecificOutput, systemMessage: notice });
  },
  sample: sampler("UserPromptSubmit", "PreToolUse", "Bash"),
};
