import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Dialect, Received } from "../../adapter.js";
import type { Happening, Output } from "../../events.js";
import { outputOf, savedOutput } from "../../shared/output.js";
import { compact, field, listIn, textIn } from "../../shared/payload.js";
import { NAMES, originOf, promptOf, sampler, specific, startOf, stopOf, toolOf } from "../../shared/snake-case.js";
import { edit, glob, read, search, shell, write } from "../../shared/tools.js";

export const TOOLS = {
  Bash: shell,
  Read: read,
  Write: write,
  Edit: edit,
  MultiEdit: edit,
  NotebookEdit: edit,
  Grep: search("names"),
  Glob: glob,
};

function happeningOf({ payload, name, env }: Received): Happening | null {
  switch (textIn(payload, "hook_event_name") ?? name) {
    case "SessionStart":
      return startOf(payload);
    case "UserPromptSubmit":
      return promptOf(payload);
    case "PreToolUse":
      return { kind: "before-tool", ...toolOf(TOOLS, payload), needsFilter: () => mayPipe(payload, env) };
    case "PostToolUse":
      return {
        kind: "after-tool",
        ...toolOf(TOOLS, payload),
        failed: false,
        output: shellOutput(field(payload, "tool_response")),
      };
    case "PostToolUseFailure":
      return {
        kind: "after-tool",
        ...toolOf(TOOLS, payload),
        failed: true,
        output: null,
        error: textIn(payload, "error"),
      };
    case "Stop":
      return stopOf(payload);
    default:
      return null;
  }
}

function shellOutput(response: unknown): Output | null {
  const [stdout, stderr, saved] = ["stdout", "stderr", "persistedOutputPath"].map((key) => textIn(response, key));
  if (stdout === undefined || field(response, "isImage")) return null;
  const both = (text = stdout): string => (stderr ? `${text}\n${stderr}` : text);
  return outputOf(both(), () => both(savedOutput(saved)));
}

/**
 * Deny and ask rules match each command of a pipeline, so they still see the original. But an allow rule for that alone
 * does not cover the filter, and the user would be asked about a command that they had allowed.
 */
function mayPipe(payload: unknown, env: Received["env"]): boolean {
  if (textIn(payload, "permission_mode") === "bypassPermissions") return true;
  const project = join(env.CLAUDE_PROJECT_DIR ?? textIn(payload, "cwd") ?? "/", ".claude");
  const own = env.CLAUDE_CONFIG_DIR ?? join(env.HOME ?? "/", ".claude");
  return (
    textIn(payload, "permission_mode") !== "auto" &&
    [`${own}/settings.json`, `${project}/settings.local.json`].some(allowsAnyCommand)
  );
}

function allowsAnyCommand(settings: string): boolean {
  try {
    return listIn(JSON.parse(readFileSync(settings, "utf8")), "permissions", "allow").some(
      (rule) => rule === "Bash" || rule === "Bash(*)",
    );
  } catch {
    return false;
  }
}

export const dialect: Dialect = {
  can: {
    context: ["start", "compacted", "prompt", "after-tool"],
    replaceOutput: "yes",
    refuseStop: true,
    notice: true,
    tracksWindow: true,
  },
  parse: (received) => originOf(received.payload, happeningOf(received)),
  isBorrowed: ({ env, payload }) => Boolean(env.COPILOT_CLI || field(payload, "cursor_version")),
  reply(event, { refusal, command, output, context, notice, halt }, payload) {
    if (event.kind === "stop") return compact({ decision: refusal && "block", reason: refusal, systemMessage: notice });
    // A replacement must have the tool's own shape, or it is ignored.
    const {
      persistedOutputPath: _path,
      persistedOutputSize: _size,
      ...response
    } = Object(field(payload, "tool_response"));
    const name = event.kind === "after-tool" && event.failed ? "PostToolUseFailure" : NAMES[event.kind];
    const hookSpecificOutput = specific(name, {
      permissionDecision: refusal && "deny",
      permissionDecisionReason: refusal,
      updatedInput: command && { ...Object(field(payload, "tool_input")), command },
      updatedToolOutput: output === undefined ? undefined : { ...response, stdout: output, stderr: "" },
      additionalContext: context,
    });
    return compact({ hookSpecificOutput, systemMessage: notice, continue: halt ? false : undefined, stopReason: halt });
  },
  spellRead: (start, end) => `offset ${start} and limit ${end - start + 1}`,
  sample: sampler("UserPromptSubmit", "PreToolUse", "Bash"),
};
