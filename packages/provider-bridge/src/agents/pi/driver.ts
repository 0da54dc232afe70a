import { join } from "node:path";
import type { Driver } from "../../drivers/driver.js";
import { dollarsIn, tokensIn, totalOf } from "../../drivers/tokens.js";
import { troubleIn } from "../../drivers/trouble.js";
import { field, textIn, textsIn } from "../../shared/payload.js";
import { callOf } from "../../shared/tools.js";
import { extensionText } from "./extension.js";
import { TOOLS } from "./index.js";
import { TOKENS } from "./tokens.js";

/** It has no permissions, only a choice of tools. */
const ACCESS = { write: "read,bash,edit,write", read: "read,grep,find,ls" };
const DIALOGS = ["select", "confirm", "input", "editor"];

export const driver: Driver = {
  id: "pi",
  title: "Pi",
  vendor: null,
  can: { steer: true, hooks: true, usage: true },
  login: "Start `pi`, and use /login.",
  launch({ access, model, hook, scratch }) {
    const extension = join(scratch, "surefoot.js");
    const options = [model ? ["--model", model] : [], hook ? ["--extension", extension] : []];
    return {
      argv: ["pi", "--mode", "rpc", "--no-mcp", "--tools", ACCESS[access], ...options.flat()],
      files: hook ? { [extension]: extensionText(hook) } : {},
    };
  },
  converse({ prompt }, link) {
    link.send({ type: "get_state" });
    link.send({ type: "prompt", message: prompt });
    let last: unknown;
    const count = (from: unknown): void => {
      const usage = field(from, "usage");
      const [tokens, dollars] = [tokensIn(usage, TOKENS), dollarsIn(field(usage, "cost", "total"))];
      if (totalOf(tokens) > 0)
        link.emit({ kind: "usage", model: textIn(last, "model") ?? null, calls: 1, tokens, dollars });
    };
    const onResponse = (command: unknown, data: unknown, error: string | undefined): void => {
      if (command === "get_state")
        link.emit({
          kind: "started",
          conversation: textIn(data, "sessionId") ?? null,
          model: textIn(field(data, "model"), "id") ?? null,
        });
      else if (command === "prompt" && error) link.finish(troubleIn(error), error);
      else if (command === "prompt" && field(data, "disposition") === "handled")
        link.finish("refused", "An extension took the prompt.");
    };
    return {
      receive(message) {
        const [type, id = "", name = ""] = [
          textIn(message, "type"),
          textIn(message, "toolCallId"),
          textIn(message, "toolName"),
        ];
        if (type === "response")
          onResponse(field(message, "command"), field(message, "data"), textIn(message, "error"));
        else if (type === "message_end" && field(message, "message", "role") === "assistant") {
          last = field(message, "message");
          link.say(textsIn(field(last, "content")));
          count(last);
        } else if (type === "compaction_end") count(field(message, "result"));
        else if (type === "tool_execution_start")
          link.emit({ kind: "tool", id, name, call: callOf(TOOLS, name, field(message, "args")) });
        else if (type === "tool_execution_end")
          link.emit({
            kind: "tool-end",
            id,
            failed: field(message, "isError") === true,
            output: textsIn(field(message, "result", "content")),
          });
        else if (type === "auto_retry_start")
          link.emit({ kind: "warning", message: textIn(message, "errorMessage") ?? "" });
        else if (type === "extension_ui_request" && DIALOGS.includes(textIn(message, "method") ?? ""))
          link.send({ type: "extension_ui_response", id: field(message, "id"), cancelled: true });
        else if (type === "agent_settled") {
          const [why, said = ""] = [textIn(last, "stopReason"), textIn(last, "errorMessage")];
          link.finish(why === "error" ? troubleIn(said) : why === "aborted" ? "cancelled" : "finished", said);
        }
      },
      steer: (message) => link.send({ type: "steer", message }),
      interrupt: () => link.send({ type: "abort" }),
    };
  },
};
