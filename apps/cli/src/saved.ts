import { basename } from "node:path";
import { type SavedRun, saveRun } from "@surefoot/bench/internal";
import type { Reply } from "./command.js";
import type { Context } from "./context.js";
import { hostOf } from "./host.js";

/** Keeps a benchmark's reply for the console. One that cannot be kept is still printed. */
export function saved(context: Context, kind: SavedRun["kind"], reply: Reply): Reply {
  try {
    saveRun(hostOf(context.data).data, {
      kind,
      subject: basename(context.folder),
      report: reply.json,
      text: reply.text,
    });
  } catch (error) {
    context.progress.note(`This run could not be saved for the console: ${(error as Error).message}`);
  }
  return reply;
}
