import { field, textIn } from "../../shared/payload.js";

/** How Codex spells an event in the key of a hook's trust, and the hash that it keeps there. */
export function trustOf(name: string, hook: unknown): { event: string; hash: string } {
  const { createHash } = process.getBuiltinModule("node:crypto");
  const event = name.replace(/\B[A-Z]/g, "_$&").toLowerCase();
  const [command, timeout] = [textIn(hook, "command"), field(hook, "timeout") ?? 600];
  const identity = JSON.stringify({ event_name: event, hooks: [{ async: false, command, timeout, type: "command" }] });
  return { event, hash: `sha256:${createHash("sha256").update(identity).digest("hex")}` };
}
