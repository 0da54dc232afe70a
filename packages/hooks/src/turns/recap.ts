import { printable } from "@surefoot/common";
import type { Decision } from "@surefoot/provider-bridge";
import { withBooks } from "@surefoot/tasks";
import type { Scene } from "../scene.js";
import { only } from "../state/conversation.js";
import { statusLines } from "../status.js";
import { changeOf } from "./change.js";

const MAX_FILES = 30;

/** Puts back what a summary is likely to have lost. */
export async function onCompacted({ place: { workspace }, conversation, mode, event }: Scene): Promise<Decision> {
  conversation.add({ kind: "window" });
  if (!workspace?.git || mode === "observe" || event.subagent) return {};
  const entries = conversation.entries();
  const [{ task, proof }, change] = await Promise.all([
    withBooks(workspace, statusLines),
    changeOf(workspace, conversation, entries).catch(() => null),
  ]);
  const asked = only(entries, "prompt").findLast((prompt) => prompt.task)?.task;
  const files = change?.own ?? [...new Set(only(entries, "done").flatMap(({ writes }) => writes))];
  const more = files.length > MAX_FILES ? ` and ${files.length - MAX_FILES} more` : "";
  const lines = [
    ...task,
    task.length === 0 && asked && `The user's last request began: ${asked}`,
    files.length > 0 && `Files changed in this conversation: ${files.slice(0, MAX_FILES).join(", ")}${more}`,
    ...proof,
  ].filter(Boolean);
  return lines.length > 0
    ? { context: printable(["Where the work stands, from Surefoot's journal:", ...lines].join("\n")) }
    : {};
}
