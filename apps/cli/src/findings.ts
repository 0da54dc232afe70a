import { type Review, type ReviewOptions, review } from "@surefoot/runner/findings";
import type { Workspace } from "@surefoot/workspace";
import type { Context } from "./context.js";
import { indexProgress } from "./repository.js";

/** Scans the working tree as it is now, and shows progress. */
export function reviewIn(context: Context, workspace: Workspace, options: ReviewOptions = {}): Promise<Review> {
  const onScanProgress = (done: number, total: number): void => context.progress.step("Scanning", done, total);
  return review(workspace, { ...options, onProgress: indexProgress(context), onScanProgress });
}
