import { redactSecrets, SurefootError } from "@surefoot/common";
import type { Decision } from "@surefoot/provider-bridge";
import type { Scene } from "../scene.js";
import { only } from "../state/conversation.js";
import { startJob } from "./background.js";
import { isFromMachine, isTaskShaped } from "./shape.js";
import { ensureStart, noteMeanwhile } from "./start.js";

/** More than this is left to the background, and the map comes with a later event. */
const MAX_UNSEEN_FILES = 150;
const MAX_WAIT_MS = 1500;
/** The start of a long paste says what it is about. It also has to fit in a job's variable. */
const MAX_PROMPT = 20_000;
const MAX_TASK = 1500;

export async function onPrompt(scene: Scene<"prompt">): Promise<Decision> {
  const { event, conversation, mode, place } = scene;
  if (isFromMachine(event.text)) return {};
  const text = event.text.slice(0, MAX_PROMPT).replaceAll("\0", " ");
  const isTask = isTaskShaped(text, !only(conversation.entries(), "prompt").some(({ task }) => task));
  const work = Promise.all([
    ensureStart(scene),
    noteMeanwhile(scene),
    isTask && mode !== "observe" && place.workspace?.git && map(scene, text),
  ]);
  conversation.add({
    kind: "prompt",
    task: isTask
      ? redactSecrets(text.slice(0, MAX_TASK * 2))
          .trim()
          .slice(0, MAX_TASK)
      : null,
  });
  await work;
  return {};
}

async function map({ host, place, conversation }: Scene, prompt: string): Promise<void> {
  const { offerMap } = await import("./map.js");
  const signal = AbortSignal.timeout(MAX_WAIT_MS);
  const late = new Promise((_, reject) => signal.addEventListener("abort", reject));
  try {
    await Promise.race([offerMap(place, conversation, prompt, { maxUnseen: MAX_UNSEEN_FILES, signal }), late]);
  } catch (error) {
    if (!signal.aborted && !(error instanceof SurefootError && error.code === "INDEX_COLD")) throw error;
    startJob(host, { kind: "index", prompt, root: place.root, spool: conversation.path, agent: conversation.agent });
  }
}
