import type { Dialect, Received } from "../../adapter.js";
import type { Happening } from "../../events.js";
import { outputOf } from "../../shared/output.js";
import { compact, field, textIn } from "../../shared/payload.js";
import { originOf, sampler, specific, startOf, stopOf, toolOf } from "../../shared/snake-case.js";
import { edit, glob, read, search, shell, write } from "../../shared/tools.js";

export const TOOLS = {
  run_shell_command: shell,
  read_file: read,
  write_file: write,
  replace: edit,
  grep_search: search("lines"),
  glob,
};

function happeningOf({ payload, name }: Received): Happening | null {
  switch (textIn(payload, "hook_event_name") ?? name) {
    case "SessionStart":
      return startOf(payload);
    case "BeforeAgent":
      // Headless, what hooks said at the start is put in front of the prompt.
      return { kind: "prompt", text: (textIn(payload, "prompt") ?? "").split("</hook_context>").at(-1) ?? "" };
    case "BeforeTool":
      return { kind: "before-tool", ...toolOf(TOOLS, payload) };
    case "AfterTool": {
      const response = field(payload, "tool_response");
      const failed = Boolean(field(response, "error"));
      return {
        kind: "after-tool",
        ...toolOf(TOOLS, payload),
        failed,
        output: outputOf(textIn(response, "llmContent")),
      };
    }
    case "AfterAgent":
      return stopOf(payload);
    default:
      return null;
  }
}

const NAMES = {
  start: "SessionStart",
  compacted: "SessionStart",
  prompt: "BeforeAgent",
  "before-tool": "BeforeTool",
  "after-tool": "AfterTool",
  stop: "AfterAgent",
};

export const dialect: Dialect = {
  // PreCompress fires before every request, so it is no sign of compaction.
  can: {
    context: ["start", "prompt", "after-tool"],
    replaceOutput: "as-error",
    refuseStop: true,
    notice: true,
    tracksWindow: false,
  },
  parse: (received) => originOf(received.payload, happeningOf(received)),
  reply({ kind }, { refusal, output, context, notice, halt }) {
    const reason = refusal ?? output;
    const hookSpecificOutput = specific(NAMES[kind], { additionalContext: context });
    return compact({
      decision: reason && (kind === "stop" ? "block" : "deny"),
      reason,
      hookSpecificOutput,
      systemMessage: notice,
      continue: halt ? false : undefined,
      stopReason: halt,
    });
  },
  spellRead: (start, end) => `start_line ${start} and end_line ${end}`,
  sample: sampler("BeforeAgent", "BeforeTool", "run_shell_command"),
};
