import { SurefootError } from "@surefoot/common";
import { count } from "@surefoot/common/internal";
import { chooseVectors, chosenVectors, type VectorChoice } from "@surefoot/hooks/brief";
import type { IndexView } from "@surefoot/indexer";
import type { Workspace } from "@surefoot/workspace";
import { listIgnored } from "@surefoot/workspace/internal";
import type { Run } from "../command.js";
import type { Context } from "../context.js";
import { usingIndex } from "../repository.js";
import { inline } from "../terminal.js";
import { choiceOf, loadVectors } from "../vectors.js";

interface Flags extends VectorChoice {
  readonly workers?: number;
  readonly vectors?: boolean;
}

export const index: Run<Flags> = async (context, _args, flags) => {
  const named = choiceOf(context, flags);
  if (named && !flags.vectors)
    throw new SurefootError("BAD_USAGE", "--model and --endpoint go with --vectors.", { hint: "Add --vectors." });
  const open = flags.vectors ? await loadVectors() : undefined;
  const run = async (view: IndexView, workspace: Workspace): ReturnType<Run> => {
    const { json, lines } = await summarise(context, view, workspace);
    if (flags.vectors === false) chooseVectors(workspace, undefined);
    if (!open) return { json, text: [...lines, ...(flags.vectors === false ? ["Vectors are off."] : [])].join("\n") };
    const choice = named ?? chosenVectors(workspace) ?? {};
    // From the first progress on, the model is known to work, and a run that is interrupted has still turned them on.
    const onProgress = (done: number, total: number): void => {
      if (done > 0) chooseVectors(workspace, choice);
      context.progress.step("Embedding", done, total);
    };
    const vectors = await open(workspace, choice).embedAll(view, { onProgress });
    chooseVectors(workspace, choice);
    const said = `Vectors are on, for ${count(vectors.chunks, "chunk")}, of which ${vectors.embedded} needed embedding.`;
    return { json: { ...json, vectors }, text: [...lines, said].join("\n") };
  };
  return usingIndex(context, run, { workers: flags.workers });
};

async function summarise({ progress }: Context, { files, parsed, skipped, workers }: IndexView, workspace: Workspace) {
  const ignored = (await listIgnored(workspace))?.length ?? null;
  const skippedBy: Record<string, number> = {};
  for (const { path, reason } of skipped) {
    skippedBy[reason] = (skippedBy[reason] ?? 0) + 1;
    progress.detail(`Skipped ${inline(path)}: ${reason}`);
  }
  const reasons = Object.entries(skippedBy).map(([reason, number]) => `${number} ${reason}`);
  const lines = [
    `Indexed ${count(files.length, "file")}, of which ${parsed} needed parsing.`,
    skipped.length > 0 && `Skipped ${skipped.length}: ${reasons.join(", ")}. -v lists them.`,
    ignored && `Left out ${count(ignored, "path")} that git ignores.`,
  ];
  return {
    json: { files: files.length, parsed, skipped: skipped.length, skippedBy, ignored, workers },
    lines: lines.filter(Boolean),
  };
}
