import type { ToolCall } from "@surefoot/common";

/** The way past the cost rules and the sieve. It is a comment, so the user's own rules still see the same command. */
export const WHOLE = "# surefoot: whole";

export function asksForWhole(call: ToolCall): boolean {
  return call.kind === "shell" && /(^|\s)#\s*surefoot:\s*whole\b/i.test(call.command);
}
