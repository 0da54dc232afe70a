// A verdict on a conversation's change: from the evidence, or from a run in the background.
import { setTimeout as sleep } from "node:timers/promises";
import { printable } from "@surefoot/common";
import { consentsToRun, coveringRecord, withBooks } from "@surefoot/tasks";
import type { Workspace } from "@surefoot/workspace";
import type { Scene } from "../scene.js";
import { type Of, only } from "../state/conversation.js";
import { startJob } from "./background.js";
import type { Change } from "./change.js";
import { verdictLine, verdictText } from "./verdicts.js";

type Result = Pick<Of<"verdict">, "verdict" | "text" | "line">;

const POLL_MS = 50;

export async function verdictFor(scene: Scene, workspace: Workspace, change: Change): Promise<Result> {
  const { record, consents } = await withBooks(workspace, async (books) => ({
    record: await coveringRecord(books, change.tree, change.isCoveredBy),
    consents: await consentsToRun(books),
  }));
  if (record?.verdict === "accepted") return { verdict: record.verdict, text: "", line: "" };
  // Against an older base, the fault may be someone else's. What made a run inconclusive may have been cured since.
  if (record?.base.tree === change.base.tree && record.verdict !== "inconclusive")
    return { verdict: record.verdict, text: verdictText(record, workspace), line: verdictLine(record) };
  const { own } = change;
  const files = printable(`${own.slice(0, 3).join(", ")}${own.length > 3 ? ` and ${own.length - 3} more` : ""}`, {
    oneLine: true,
  });
  const unverified = (next: string): Result => ({
    verdict: null,
    text: "",
    line: `Surefoot: the change to ${files} is unverified. ${next}`,
  });
  if (scene.place.config.verify.onStop === "remind" || scene.mode === "observe")
    return unverified("Run `surefoot verify`.");
  if (!consents) return unverified("Run `surefoot verify`, or let the hooks do so here with `surefoot wire --apply`.");
  return (
    (await verify(scene, change)) ?? unverified("Its checks are still running, and will report at the next event.")
  );
}

/** Starts a run, unless one is on its way for this tree, and waits a while for it. */
async function verify(
  { host, place, conversation, adapter }: Scene,
  { tree, base, isThisTurn }: Change,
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
    // A rejection that cannot be given as a refusal is left for the model's next turn.
    if (result && ((adapter.can.refuseStop && isThisTurn) || result.verdict !== "rejected"))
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
