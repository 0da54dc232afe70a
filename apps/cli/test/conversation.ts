import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { TILL, tempRepo } from "@surefoot/testing";
import { cliIn } from "./helpers.js";

/** A repository that is wired, so that its checks may be run. */
export async function wiredRepo(files = {}, options = {}) {
  const repo = tempRepo({ ...TILL, ...files });
  const cli = cliIn(repo, options);
  await cli.run(["wire", "--agent", "claude-code", "--local", "--apply"]);
  return { repo, cli, agent: conversation(repo, cli) };
}

/** Plays an agent that speaks Claude Code's protocol, and really does what it says. */
export function conversation(folder, cli, id = "one") {
  let calls = 0;
  const send = async (hook_event_name, fields = {}) => {
    const { status, stdout, stderr } = await cli.run(
      ["hook", "claude-code"],
      JSON.stringify({ session_id: id, cwd: folder.root, hook_event_name, ...fields }),
    );
    if (status !== 0 || stderr) throw new Error(`The hook exited ${status}: ${stderr}`);
    const { hookSpecificOutput, ...reply } = JSON.parse(stdout || "{}");
    return { ...reply, ...hookSpecificOutput };
  };
  /** Gives the `denial`, or else what the hook said afterwards. */
  const use = async (tool_name, tool_input, act = () => ({}), more = {}) => {
    const call = { tool_name, tool_input, tool_use_id: `${id}-${calls++}`, ...more };
    const { permissionDecisionReason: denial } = await send("PreToolUse", call);
    return denial ? { denial } : send("PostToolUse", { ...call, tool_response: act() });
  };
  return {
    send,
    use,
    prompt: (prompt) => send("UserPromptSubmit", { prompt }),
    stop: (fields = {}) => send("Stop", { stop_hook_active: false, ...fields }),
    read: (path, input = {}, more = {}) => use("Read", { file_path: folder.path(path), ...input }, undefined, more),
    async write(files) {
      const [[path, content]] = Object.entries(files);
      return use("Write", { file_path: folder.path(path), content }, () => folder.write(files) && {});
    },
    shell: (command) =>
      use("Bash", { command }, () => {
        const { stdout, stderr } = spawnSync("bash", ["-c", command], { cwd: folder.root, encoding: "utf8" });
        return { stdout, stderr, interrupted: false };
      }),
    /** Sends idle events until one brings some text for the model. */
    async news() {
      for (let tries = 0; tries < 200; tries++, await sleep(200)) {
        const reply = await send("PostToolUse", { tool_name: "TodoWrite", tool_input: {} });
        if (reply.additionalContext) return reply;
      }
      throw new Error("No news came.");
    },
  };
}
