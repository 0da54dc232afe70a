// An entry point of its own, so that `surefoot brief` opens no journal unless that has changed.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Note } from "@surefoot/tasks";
import type { Workspace } from "@surefoot/workspace";
import { compiledPlace } from "./state/place.js";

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
