// The foreman, for a worker that a run has started.

import { resolve } from "node:path";
import type { ToolCall } from "@surefoot/common";
import { footprintOf, localDisk } from "@surefoot/guard";
import { type Assessment, adviceOf, assess, factsOf, GRACE_CALLS, situationOf, WINDOW } from "@surefoot/hooks/foreman";
import type { Host } from "@surefoot/hooks/run";
import type { DriverEvent } from "@surefoot/provider-bridge/drivers";
import { type Step, stepOf } from "@surefoot/usage/steps";
import type { Post } from "./employ.js";
import { taskText } from "./prompts.js";
import { type Logged, writeRunLog } from "./run-log.js";

/** Pairs a worker's tool calls with their ends. */
export function stepper(root: string, { home }: Host): (event: Logged) => Step | undefined {
  const calls = new Map<string, ToolCall>();
  return (event) => {
    if (event.kind === "tool") calls.set(event.id, event.call);
    const call = event.kind === "tool-end" && calls.get(event.id);
    if (!call) return undefined;
    calls.delete(event.id);
    const cwd = resolve(root, (call.kind === "shell" && call.cwd) || ".");
    return stepOf(call, footprintOf(call, { cwd, home, env: {}, disk: localDisk }), root, event.failed, event.output);
  };
}

/** How the foreman reaches a worker. */
export interface Reins {
  readonly canSteer: boolean;
  /** `false` if the message could not be given. */
  steer(text: string): boolean;
  stop(why: string, needsPerson: boolean): void;
}

async function assessIn(
  post: Post,
  known: Pick<Assessment, "facts" | "situation">,
  said?: string,
): Promise<Assessment> {
  const { books, config, host, site, task } = post;
  const about = {
    subject: task?.id ?? null,
    enforced: config.foreman.inRuns === "steer",
    task: task && taskText(task),
    said,
  };
  const assessment = await assess(
    { ...books.workspace, root: site.root, config, env: host.env },
    { ...about, ...known },
  );
  const { action, enforced } = assessment;
  const why = known.situation.isWorking ? adviceOf(assessment, known.facts).trouble : "";
  if (action !== "continue") writeRunLog(books.workspace, task?.id, { kind: "foreman", action, why, enforced });
  return assessment;
}

/** Gives a function to show each event to. It never holds the events up, since a model's opinion can take seconds. */
export function watchOver(post: Post, reins: Reins): (event: DriverEvent) => void {
  const { inRuns, every } = post.config.foreman;
  const stepIn = stepper(post.site.root, post.host);
  let [steps, fresh, said]: [Step[], number, string | undefined] = [[], 0, undefined];
  let [isBusy, isSteered, canSteer] = [false, false, reins.canSteer];
  const look = async (calls: number): Promise<void> => {
    const facts = await factsOf({ steps, fresh: calls, scope: post.task?.scope ?? [] });
    const situation = situationOf(facts, {
      maySteer: canSteer && (!isSteered || steps.length > WINDOW),
      isInGrace: isSteered && facts.calls < GRACE_CALLS,
    });
    const assessment = await assessIn(post, { facts, situation }, said);
    if (!assessment.enforced || assessment.action === "continue") return;
    const { trouble, advice } = adviceOf(assessment, facts);
    if (assessment.action !== "steer") return reins.stop(trouble, assessment.action === "escalate");
    canSteer = isSteered = reins.steer(`Surefoot's foreman: ${trouble} ${advice}`);
    if (isSteered) [steps, fresh] = [[], 0];
    if (isSteered) post.onProgress?.({ task: post.task?.id ?? null, note: `The foreman steers it: ${trouble}` });
  };
  return (event) => {
    if (event.kind === "text") said = event.text;
    const step = inRuns === "off" ? undefined : stepIn(event);
    if (!step) return;
    steps = [...steps.slice(-WINDOW), step];
    if (++fresh < every || isBusy) return;
    const calls = fresh;
    [isBusy, fresh] = [true, 0];
    // A foreman that fails is no reason to end the work.
    void look(calls)
      .catch(() => {})
      .finally(() => {
        isBusy = false;
      });
  };
}

/** Whether a worker that was stopped gets a successor. */
export async function resumes(post: Post, mayResume: boolean): Promise<boolean> {
  const facts = await factsOf({ steps: [], fresh: 0, scope: [] });
  const situation = situationOf(facts, { isWorking: false, wasStopped: true, mayResume });
  return (await assessIn(post, { facts, situation })).action === "resume";
}
