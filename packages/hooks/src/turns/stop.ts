import { setTimeout as sleep } from "node:timers/promises";
import { SurefootError } from "@surefoot/common";
import type { Decision } from "@surefoot/provider-bridge";
import type { Workspace } from "@surefoot/workspace";
import type { Scene } from "../scene.js";
import { type Entry, type Of, only } from "../state/conversation.js";
import { mayHaveWritten } from "./authorship.js";
import { startJob } from "./background.js";
import { type Change, changeOf } from "./change.js";

/** Until a tree is accepted. */
const MAX_REFUSALS = 3;
const POLL_MS = 50;
const CHOICE =
  "So the work cannot be called done. If finishing it is part of what you were asked, fix this without weakening a test. If it is not, or you cannot, say that it is not finished and why, and stop: you will not be held again for this tree.";

type Result = Pick<Of<"verdict">, "verdict" | "text" | "line">;
type Stop = Scene<"stop">;

export async function onStop(scene: Stop): Promise<Decision> {
  const { event, place, conversation } = scene;
  const entries = conversation.entries();
  if (!place.workspace?.git || place.config.verify.onStop === "off") return {};
  if (event.waiting) {
    conversation.add({ kind: "stop", outcome: "waiting", tree: null, own: [] });
    return {};
  }
  if (!mayHaveWritten(unsettled(entries))) return lateNotice(scene, entries);
  try {
    return await judgeStop(scene, place.workspace, entries);
  } catch (error) {
    if (!(error instanceof SurefootError)) throw error;
    conversation.add({ kind: "stop", outcome: "unverified", tree: null, own: [] });
    return { notice: `Surefoot: any change is unverified. ${error.message}` };
  }
}

/** This turn's entries. A turn goes on through a refusal, and through a wait for work in the background. */
function unsettled(entries: readonly Entry[]): readonly Entry[] {
  const ended = entries.findLastIndex(
    (entry) => entry.kind === "stop" && entry.outcome !== "refused" && entry.outcome !== "waiting",
  );
  const rest = entries.slice(ended + 1);
  const hasWaited = only(rest, "stop").some(({ outcome }) => outcome === "waiting");
  return hasWaited
    ? rest
    : rest.slice(
        Math.max(
          0,
          rest.findLastIndex(({ kind }) => kind === "prompt"),
        ),
      );
}

/** A verdict that came in since the last event. The model hears of it with the next prompt. */
function lateNotice({ conversation }: Stop, entries: readonly Entry[]): Decision {
  const last = only(entries, "verdict", "told", "stop").at(-1);
  if (last?.kind !== "verdict") return {};
  conversation.add({
    kind: "stop",
    outcome: last.verdict === "accepted" ? "verified" : "unverified",
    tree: last.tree,
    own: [],
  });
  return { notice: last.line };
}

async function judgeStop(scene: Stop, workspace: Workspace, entries: readonly Entry[]): Promise<Decision> {
  const { adapter, conversation, mode } = scene;
  const change = await changeOf(workspace, conversation, entries);
  const stops = only(entries, "stop");
  const end = (outcome: Of<"stop">["outcome"]): boolean =>
    conversation.add({ kind: "stop", outcome, tree: change?.tree ?? null, own: change?.own ?? [] });
  const settled = stops.findLast(({ outcome }) => outcome !== "refused" && outcome !== "waiting");
  if (!change?.own.length || settled?.tree === change.tree) {
    end("unchanged");
    return change?.own.length ? lateNotice(scene, entries) : {};
  }
  const result = await resultFor(scene, workspace, change);
  const refusals = stops
    .slice(stops.findLastIndex(({ outcome }) => outcome === "verified") + 1)
    .filter(({ outcome }) => outcome === "refused");
  const isHeld =
    stops.some(({ outcome, tree }) => outcome === "refused" && tree === change.tree) || refusals.length >= MAX_REFUSALS;
  // A refusal that is not on record could be made for ever.
  if (result.verdict === "rejected" && adapter.can.refuseStop && mode !== "observe" && !isHeld && end("refused"))
    return { refusal: `${result.text}\n${CHOICE}` };
  end(result.verdict === "accepted" ? "verified" : "unverified");
  return { notice: result.line || undefined };
}

async function resultFor(scene: Stop, workspace: Workspace, change: Change): Promise<Result> {
  const [tasks, { verdictLine, verdictText }] = await Promise.all([import("@surefoot/tasks"), import("./verdicts.js")]);
  const { record, consents, task } = await tasks.withBooks(workspace, async (books) => ({
    record: await tasks.coveringRecord(books, change.tree, change.isCoveredBy),
    consents: await tasks.consentsToRun(books),
    task: await tasks.openTask(books),
  }));
  // What made a run inconclusive, such as a missing tool, may have been cured since.
  if (record && record.verdict !== "inconclusive")
    return {
      verdict: record.verdict,
      text: verdictText(record, workspace),
      line: record.verdict === "accepted" ? "" : verdictLine(record),
    };
  const files = `${change.own.slice(0, 3).join(", ")}${change.own.length > 3 ? ` and ${change.own.length - 3} more` : ""}`;
  const unverified = (next: string): Result => ({
    verdict: null,
    text: "",
    line: `Surefoot: the change to ${JSON.stringify(files).slice(1, -1)} is unverified. ${next}`,
  });
  if (scene.place.config.verify.onStop === "remind" || scene.mode === "observe")
    return unverified("Run `surefoot verify`.");
  if (!consents) return unverified("Run `surefoot verify`, or let the hooks do so here with `surefoot wire --apply`.");
  return (
    (await verify(scene, change, task ? null : change.base)) ??
    unverified("Its checks are still running, and will report at the next event.")
  );
}

/** Starts a run, unless one is on its way for this tree, and waits a while for it. */
async function verify(
  { host, place, conversation, adapter }: Stop,
  { tree }: Change,
  base: Change["base"] | null,
): Promise<Result | undefined> {
  const latest = (): Of<"verifying" | "verdict"> | undefined =>
    only(conversation.entries(), "verifying", "verdict").findLast((entry) => entry.tree === tree);
  const earlier = latest();
  const known = conversation.entries().length;
  const isRunning = earlier?.kind === "verifying" && isAlive(earlier.pid);
  const pid = isRunning
    ? earlier.pid
    : startJob(host, {
        kind: "verify",
        tree,
        base,
        root: place.root,
        spool: conversation.path,
        agent: conversation.agent,
      });
  if (!isRunning) conversation.add({ kind: "verifying", tree, pid });
  for (;;) {
    const wasAlive = isAlive(pid);
    const entries = conversation.entries();
    const result = only(entries.slice(known), "verdict").find((entry) => entry.tree === tree);
    if (result && (adapter.can.refuseStop || result.verdict !== "rejected"))
      conversation.add({ kind: "told", upTo: entries.length });
    if (result) return result;
    if (!wasAlive)
      return {
        verdict: null,
        text: "",
        line: "Surefoot: the change is unverified, as its run was cut short. See `surefoot doctor`.",
      };
    if (performance.now() > place.config.verify.stopWaitSeconds * 1000) return undefined;
    await sleep(POLL_MS);
  }
}

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
