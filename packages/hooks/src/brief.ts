// An entry point of its own, so that `surefoot brief` opens no journal unless that has changed.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Note } from "@surefoot/tasks";
import type { Config, Workspace } from "@surefoot/workspace";
import type { BriefJudge } from "./notes.js";
import { compiledPlace } from "./state/place.js";
import { hasJudge } from "./watch/judgment/sites.js";

export { briefWithNotes, isStale } from "./notes.js";
export { chooseVectors, chosenVectors, rerankerOf, type VectorChoice, vectorsOf } from "./vectors.js";

/** A brief is still worth having without them, so a journal that cannot be read gives none. */
export async function notesOf(workspace: Workspace): Promise<readonly Note[]> {
  const { root, dataFolder } = workspace;
  if (!existsSync(join(dataFolder, "journal"))) return [];
  const data = join(dataFolder, "../..");
  return (
    compiledPlace(data, root) ??
    (await (await import("./state/compile.js")).compilePlace(data, root, () => {}, workspace))
  ).notes;
}

/** `undefined` while judgment is off. */
export function briefJudgeOf(
  workspace: Workspace,
  config: Config,
  task: string,
  env = process.env,
): BriefJudge | undefined {
  const on = { ...workspace, config, env };
  return hasJudge(on)
    ? async (brief) => (await import("./watch/judgment/brief.js")).rerank(on, task, brief)
    : undefined;
}
