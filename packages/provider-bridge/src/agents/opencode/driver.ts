import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Driver } from "../../drivers/driver.js";
import { dollarsIn, tokensIn } from "../../drivers/tokens.js";
import { troubleIn } from "../../drivers/trouble.js";
import { field, textIn } from "../../shared/payload.js";
import { callOf } from "../../shared/tools.js";
import { TOOLS } from "./index.js";
import { pluginText } from "./plugin.js";
import { TOKENS } from "./tokens.js";

/** It allows nearly everything by default. */
const AWAY = { webfetch: "deny", websearch: "deny", external_directory: "deny" };
const DENIED = { write: AWAY, read: { ...AWAY, edit: "deny", bash: "deny" } };

export const driver: Driver = {
  id: "opencode",
  title: "OpenCode",
  vendor: null,
  can: { steer: false, hooks: true, usage: true },
  login: "Run `opencode auth login`.",
  launch({ access, model, hook, scratch }) {
    const plugin = join(scratch, "surefoot.js");
    const config = { permission: DENIED[access], plugin: hook && [pathToFileURL(plugin).href] };
    return {
      // A title of our own spares the call that would write one, which is counted nowhere.
      argv: ["opencode", "run", "--format", "json", "--title", "Surefoot", ...(model ? [`--model=${model}`] : [])],
      env: { OPENCODE_CONFIG_CONTENT: JSON.stringify(config) },
      files: hook ? { [plugin]: pluginText(hook) } : {},
    };
  },
  converse({ prompt, model = null }, link) {
    link.send(prompt);
    link.endInput();
    let [hasStarted, isBetweenSteps] = [false, false];
    return {
      receive(message) {
        const [type, part] = [textIn(message, "type"), field(message, "part")];
        if (!hasStarted) link.emit({ kind: "started", conversation: textIn(message, "sessionID") ?? null, model });
        hasStarted = true;
        if (type?.startsWith("step_")) isBetweenSteps = type === "step_finish";
        if (type === "text") link.emit({ kind: "text", text: textIn(part, "text") ?? "" });
        else if (type === "tool_use") {
          const [id = "", name = "", state] = [textIn(part, "callID"), textIn(part, "tool"), field(part, "state")];
          const failed = textIn(state, "status") !== "completed" || Boolean(field(state, "metadata", "exit"));
          link.emit({ kind: "tool", id, name, call: callOf(TOOLS, name, field(state, "input")) });
          link.emit({ kind: "tool-end", id, failed, output: textIn(state, "output", "error") ?? "" });
        } else if (type === "step_finish")
          link.emit({
            kind: "usage",
            model,
            calls: 1,
            tokens: tokensIn(field(part, "tokens"), TOKENS),
            dollars: dollarsIn(field(part, "cost")),
          });
        else if (type === "error") {
          const [name, data] = [field(message, "error", "name"), field(message, "error", "data")];
          const said = [name, field(data, "statusCode"), field(data, "message")].filter(Boolean).join(" ");
          link.finish(name === "ProviderAuthError" ? "logged-out" : troubleIn(said), said);
        }
      },
      exited: ({ status }) => void (status === 0 && isBetweenSteps && link.finish("finished")),
    };
  },
};
