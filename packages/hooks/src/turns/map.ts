import { type IndexOptions, withIndex } from "@surefoot/indexer";
import { createBrief } from "@surefoot/ranker";
import { briefWithNotes } from "../notes.js";
import { type Conversation, only } from "../state/conversation.js";
import type { Place } from "../state/place.js";

/** Leaves a map for the model, unless the ranker has no idea or the window has one that leads to the same place. */
export async function offerMap(
  { workspace, config, notes }: Place,
  conversation: Conversation,
  prompt: string,
  options: IndexOptions = {},
): Promise<void> {
  if (!workspace) return;
  const brief = await withIndex(
    workspace,
    (view) =>
      briefWithNotes(
        (budget) => createBrief(view, prompt, { map: true, budget }),
        { map: true },
        { root: workspace.root, notes, config },
      ),
    { ...options, config },
  );
  options.signal?.throwIfAborted();
  const paths = brief.files.slice(0, 3).map(({ path }) => path);
  const entries = conversation.entries();
  const shown = only(entries.slice(entries.findLastIndex(({ kind }) => kind === "window") + 1), "map");
  if (
    brief.confidence === "none" ||
    shown.some((map) => map.paths[0] === paths[0] && paths.every((path) => map.paths.includes(path)))
  )
    return;
  conversation.add({
    kind: "map",
    paths,
    text: `Surefoot ranked this repository's code for the user's request.\n${brief.text}`,
  });
}
