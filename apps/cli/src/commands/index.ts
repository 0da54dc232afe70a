import { listIgnored } from "@surefoot/workspace";
import type { Run } from "../command.js";
import { usingIndex } from "../repository.js";
import { count, inline } from "../terminal.js";

export const index: Run<{ workers?: number }> = (context, _args, options) =>
  usingIndex(
    context,
    async ({ files, parsed, skipped, workers }, workspace) => {
      const ignored = (await listIgnored(workspace))?.length ?? null;
      const skippedBy: Record<string, number> = {};
      for (const { path, reason } of skipped) {
        skippedBy[reason] = (skippedBy[reason] ?? 0) + 1;
        context.progress.detail(`Skipped ${inline(path)}: ${reason}`);
      }
      const reasons = Object.entries(skippedBy).map(([reason, number]) => `${number} ${reason}`);
      const lines = [
        `Indexed ${count(files.length, "file")}, of which ${parsed} needed parsing.`,
        skipped.length > 0 && `Skipped ${skipped.length}: ${reasons.join(", ")}. -v lists them.`,
        ignored && `Left out ${count(ignored, "path")} that git ignores.`,
      ];
      const json = { files: files.length, parsed, skipped: skipped.length, skippedBy, ignored, workers };
      return { json, text: lines.filter(Boolean).join("\n") };
    },
    options,
  );
