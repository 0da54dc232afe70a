import { SurefootError } from "@surefoot/common";
import { type ChangeKind, describeImpact, type ImpactOptions, impactOf, impactSince } from "@surefoot/indexer/impact";
import type { Run } from "../command.js";
import { indexProgress, usingGraph } from "../repository.js";

interface Flags extends ImpactOptions {
  readonly change?: ChangeKind | "behavior";
  readonly diff?: boolean;
  readonly base?: string;
}

export const impact: Run<Flags> = async (context, names, flags) => {
  checkUsage(names, flags);
  const change = flags.change === "behavior" ? "behaviour" : flags.change;
  const result = await usingGraph(context, (graph, workspace) =>
    flags.diff
      ? impactSince(workspace, graph, { ...flags, onProgress: indexProgress(context) })
      : impactOf(graph, names, { ...flags, change }),
  );
  return { json: result, text: describeImpact(result, "Raise --top, or ask about one of them.") };
};

function checkUsage(names: readonly string[], { diff, change, base }: Flags): void {
  const fault = diff
    ? (names.length > 0 || change) && "--diff finds the symbols and the kinds of change itself."
    : names.length === 0
      ? "No symbol was given."
      : base !== undefined && "--base goes with --diff.";
  const hint = "Give one of: surefoot impact <symbol> [--change <kind>], or surefoot impact --diff [--base <rev>].";
  if (fault) throw new SurefootError("BAD_USAGE", fault, { hint });
}
