// Whether a repository's briefs use vectors. That is kept with its data, since a committed config must not be able to
// send code to a server of its own choosing.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { RerankerModule } from "@surefoot/ranker";
import { ensureDataFolder, type Workspace } from "@surefoot/workspace";

export interface VectorChoice {
  readonly model?: string;
  readonly endpoint?: string;
}

const choiceFile = ({ dataFolder }: Workspace): string => join(dataFolder, "vectors", "choice.json");

/** A choice that was cut short as it was written is no choice. */
export function chosenVectors(workspace: Workspace): VectorChoice | undefined {
  try {
    return JSON.parse(readFileSync(choiceFile(workspace), "utf8"));
  } catch {
    return undefined;
  }
}

/** `undefined` turns them off, and keeps those that were made. */
export function chooseVectors(workspace: Workspace, choice: VectorChoice | undefined): void {
  ensureDataFolder(workspace, "vectors");
  if (choice) writeFileSync(choiceFile(workspace), JSON.stringify(choice));
  else rmSync(choiceFile(workspace), { force: true });
}

export function vectorsOf(workspace: Workspace, choice: VectorChoice) {
  const places = { folder: join(workspace.dataFolder, "vectors"), models: join(workspace.dataFolder, "../../models") };
  const options = { ...choice, ...places, apiKey: process.env.SUREFOOT_EMBEDDINGS_KEY };
  return { module: "@surefoot/vectors", options } satisfies RerankerModule;
}

export function rerankerOf(workspace: Workspace): RerankerModule | undefined {
  const choice = chosenVectors(workspace);
  return choice && vectorsOf(workspace, choice);
}
