import type { Decision } from "@surefoot/provider-bridge";
import { snapshotTree } from "@surefoot/workspace";
import type { Scene } from "../scene.js";
import { only } from "../state/conversation.js";
import { mayHaveWritten } from "./authorship.js";
import { startJob } from "./background.js";
import { takeStart } from "./base.js";

/** A conversation that is resumed keeps the start that it had. */
export async function ensureStart({ place: { workspace }, conversation }: Scene): Promise<void> {
  if (workspace?.git && only(conversation.entries(), "start").length === 0)
    conversation.add({ kind: "start", ...(await takeStart(workspace)) });
}

/** The user may have edited a file between turns that the agent had edited before. */
export async function noteMeanwhile({ place: { workspace }, conversation }: Scene): Promise<void> {
  const entries = conversation.entries();
  const last = only(entries, "stop", "meanwhile").findLast((entry) => entry.kind === "meanwhile" || entry.tree);
  const from = last?.kind === "meanwhile" ? last.to : last?.tree;
  if (!workspace || !last || !from || mayHaveWritten(only(entries.slice(entries.indexOf(last)), "done"))) return;
  const to = await snapshotTree(workspace).catch(() => from);
  if (to !== from) conversation.add({ kind: "meanwhile", from, to });
}

export async function onStart(scene: Scene): Promise<Decision> {
  const { host, place, conversation, mode } = scene;
  conversation.add({ kind: "window" });
  await ensureStart(scene);
  // By the time that the user has typed, the index is up to date. A folder with no git may be anything, such as Downloads.
  if (place.workspace?.git && mode !== "observe")
    startJob(host, {
      kind: "index",
      prompt: null,
      root: place.root,
      spool: conversation.path,
      agent: conversation.agent,
    });
  return {};
}
