import { withIndex } from "@surefoot/indexer";
import { Folder, tempFolder, tempRepo } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import { gatherEvidence, inquire } from "../src/fitting.js";
import { createBrief } from "../src/index.js";

/** Calls `use` with the index of a folder, or of a new repository of these files. */
export async function viewing(project, use) {
  const { root } = project instanceof Folder ? project : tempRepo(project);
  return withIndex(await openWorkspace(root, { data: tempFolder().root }), use);
}

export const briefOf = (project, text, options?) => viewing(project, (view) => createBrief(view, text, options));

/** What one signal says: the files that it gives anything, best first, with their values and reasons. */
export function measure(name, project, text) {
  return viewing(project, async (view) => {
    const { evidence, reasons } = gatherEvidence(await inquire(view, text));
    const values = evidence.signals[name];
    const files = view.files.filter(({ index }) => values[index] > 0).sort((a, b) => values[b.index] - values[a.index]);
    return {
      order: files.map(({ path }) => path),
      value: Object.fromEntries(files.map(({ path, index }) => [path, values[index]])),
      reason: Object.fromEntries(files.map(({ path, index }) => [path, reasons[name]?.(index)])),
    };
  });
}

/** A Python function whose body has these words. */
export const def = (name, words = "pass") => `def ${name}():\n    return "${words}"\n\n\n`;
