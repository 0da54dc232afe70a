import type { Decision } from "@surefoot/provider-bridge";
import type { Scene } from "../scene.js";
import { only } from "../state/conversation.js";
import { startJob } from "./background.js";
import { takeStart } from "./base.js";

/** A conversation that is resumed keeps the start that it had. */
export async function ensureStart({ place: { workspace }, conversation }: Scene): Promise<void> {
  if (workspace?.git && only(conversation.entries(), "start").length === 0)
    conversation.add({ kind: "start", ...(await takeStart(workspace)) });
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
