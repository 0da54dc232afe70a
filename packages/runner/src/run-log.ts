// What a task's workers were told, and what they did. Unlike the journal, it is trimmed.
import { join } from "node:path";
import { redactSecrets } from "@surefoot/common";
import { appendLine, readLines } from "@surefoot/hooks/trail";
import type { DriverEvent } from "@surefoot/provider-bridge/drivers";
import type { Workspace } from "@surefoot/workspace";

const MAX_TEXT = 2000;

export type Logged =
  | DriverEvent
  | { readonly kind: "prompt"; readonly text: string }
  | { readonly kind: "foreman"; readonly action: string; readonly why: string; readonly enforced: boolean };

export function runLogPath({ dataFolder }: Workspace, task: string | undefined): string {
  return join(dataFolder, "activity/logs", `${task ?? "plans"}.ndjson`);
}

/** Gives the event as it was written: redacted, and with long texts cut. */
export function writeRunLog<Event extends Logged>(workspace: Workspace, task: string | undefined, event: Event): Event {
  const clip = (_: string, value: unknown): unknown =>
    typeof value === "string" ? redactSecrets(value.slice(0, MAX_TEXT * 2)).slice(0, MAX_TEXT) : value;
  const line = JSON.parse(JSON.stringify({ at: new Date().toISOString(), ...event }, clip));
  appendLine(runLogPath(workspace, task), line);
  return line;
}

export function readRunLog(workspace: Workspace, task: string): (Logged & { readonly at: string })[] {
  return readLines(runLogPath(workspace, task));
}
