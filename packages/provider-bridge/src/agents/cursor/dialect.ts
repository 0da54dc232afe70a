// Written from second-hand notes on Cursor's hooks, and never run against it.
import type { Dialect, Received } from "../../adapter.js";
import type { Happening } from "../../events.js";
import { compact, listIn, textIn } from "../../shared/payload.js";
import { promptOf, sampler, toolOf } from "../../shared/snake-case.js";
import { edit, read, remove, search, shell, write } from "../../shared/tools.js";

const TOOLS = {
  Shell: shell,
  Read: read,
  Write: write,
  Edit: edit,
  StrReplace: edit,
  Delete: remove,
  Grep: search("lines"),
};

function happeningOf({ payload, name }: Received): Happening | null {
  switch (textIn(payload, "hook_event_name") ?? name) {
    case "sessionStart":
      return { kind: "start" };
    case "beforeSubmitPrompt":
      return promptOf(payload);
    case "preToolUse":
      return { kind: "before-tool", ...toolOf(TOOLS, payload) };
    case "beforeShellExecution":
      return { kind: "before-tool", ...toolOf(TOOLS, { tool_name: "Shell", tool_input: payload }) };
    case "postToolUse":
      return { kind: "after-tool", ...toolOf(TOOLS, payload), failed: false, output: null };
    case "stop":
      return { kind: "stop", waiting: /aborted|error/.test(textIn(payload, "status") ?? "") };
    default:
      return null;
  }
}

export const dialect: Dialect = {
  can: { context: ["start", "after-tool"], replaceOutput: "no", refuseStop: true, notice: false, tracksWindow: false },
  parse(received) {
    const { payload } = received;
    const conversation = textIn(payload, "conversation_id");
    const cwd = textIn(payload, "cwd") || listIn(payload, "workspace_roots").find((root) => typeof root === "string");
    const happening = happeningOf(received);
    return conversation && cwd && happening ? { conversation, cwd, subagent: null, ...happening } : null;
  },
  reply({ kind }, { refusal, context }) {
    if (kind === "stop") return compact({ followup_message: refusal });
    return compact({
      permission: refusal && "deny",
      user_message: refusal,
      agent_message: refusal,
      additional_context: context,
    });
  },
  spellRead: (start, end) => `offset ${start} and limit ${end - start + 1}`,
  sample(what, origin) {
    const { payload } = sampler("beforeSubmitPrompt", "preToolUse", "Shell")(what, origin);
    return { payload: { ...payload, conversation_id: origin.conversation, workspace_roots: [origin.cwd] } };
  },
};
