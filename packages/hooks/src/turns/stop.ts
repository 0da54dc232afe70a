import { SurefootError } from "@surefoot/common";
import type { Decision } from "@surefoot/provider-bridge";
import type { Workspace } from "@surefoot/workspace";
import type { Scene } from "../scene.js";
import { type Entry, type Of, only } from "../state/conversation.js";
import { mayHaveWritten } from "./authorship.js";
import { changeOf, unsettledFrom } from "./change.js";

/** Until a tree is accepted. */
const MAX_REFUSALS = 3;
const CHOICE =
  "So the work cannot be called done. If finishing it is part of what you were asked, fix this without weakening a test. If it is not, or you cannot, say that it is not finished and why, and stop: you will not be held again for this tree.";

export async function onStop(scene: Scene<"stop">): Promise<Decision> {
  const { event, place, conversation } = scene;
  if (!place.workspace?.git || place.config.verify.onStop === "off") return {};
  const entries = conversation.entries();
  const unsettled = entries.slice(unsettledFrom(entries));
  // Work that was already going on before the user's last prompt, such as a server, is not being waited for.
  const earlier = unsettled.slice(0, unsettled.findLastIndex(({ kind }) => kind === "prompt") + 1);
  if (event.waiting && !only(earlier, "stop").some(({ outcome }) => outcome === "waiting")) {
    conversation.add({ kind: "stop", outcome: "waiting", tree: null, own: [] });
    return {};
  }
  if (!mayHaveWritten(unsettled)) return lateNotice(scene, entries);
  try {
    return await judgeStop(scene, place.workspace, entries);
  } catch (error) {
    if (!(error instanceof SurefootError)) throw error;
    conversation.add({ kind: "stop", outcome: "unjudged", tree: null, own: [] });
    return { notice: `Surefoot: any change is unverified. ${error.message}` };
  }
}

/** A verdict that came in since the last event. The model hears of it with the next prompt. */
function lateNotice({ conversation }: Scene, entries: readonly Entry[]): Decision {
  const last = only(entries, "verdict", "told", "stop").at(-1);
  if (last?.kind !== "verdict") return {};
  conversation.add({
    kind: "stop",
    outcome: last.verdict === "accepted" ? "verified" : "unverified",
    tree: null,
    own: [],
  });
  return { notice: last.line };
}

async function judgeStop(scene: Scene, workspace: Workspace, entries: readonly Entry[]): Promise<Decision> {
  const { adapter, conversation, mode } = scene;
  const change = await changeOf(workspace, conversation, entries);
  const end = (outcome: Of<"stop">["outcome"]): boolean =>
    conversation.add({ kind: "stop", outcome, tree: change?.tree ?? null, own: change?.own ?? [] });
  if (!change?.isNew) {
    end("unchanged");
    return lateNotice(scene, entries);
  }
  const { verdict, text, line } = await (await import("./verdict-for.js")).verdictFor(scene, workspace, change);
  // It has just been told to stop.
  const last = only(entries, "assessed", "prompt").at(-1);
  const isHalted = last?.kind === "assessed" && last.acted === "stop";
  const isRefusable =
    !isHalted &&
    adapter.can.refuseStop &&
    mode !== "observe" &&
    change.isThisTurn &&
    !isSpent(only(entries, "stop"), change.tree);
  // A refusal that is not on record could be made for ever.
  if (verdict === "rejected" && isRefusable && end("refused")) return { refusal: `${text}\n${CHOICE}` };
  end(verdict === "accepted" ? "verified" : "unverified");
  return { notice: line || undefined };
}

function isSpent(stops: readonly Of<"stop">[], tree: string): boolean {
  const recent = stops.slice(stops.findLastIndex(({ outcome }) => outcome === "verified") + 1);
  const isRefusal = ({ outcome }: Of<"stop">): boolean => outcome === "refused";
  return stops.some((stop) => isRefusal(stop) && stop.tree === tree) || recent.filter(isRefusal).length >= MAX_REFUSALS;
}
