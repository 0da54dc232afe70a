// The work in a checkout, for `surefoot foreman`.
import type { Verdict } from "@surefoot/contract";
import type { Situation } from "@surefoot/judgment/foreman";
import { type Books, coveringRecord, openTask, standingFor, type Task } from "@surefoot/tasks";
import { selectionOf } from "@surefoot/usage";
import type { Step } from "@surefoot/usage/steps";
import { type Base, defaultBase, loadConfig, ObjectStore, resolveBase, snapshotTree } from "@surefoot/workspace";
import type { Host } from "../../scene.js";
import { Conversation, newestSpool, only, shortName } from "../../state/conversation.js";
import { footingOf } from "../../turns/base.js";
import { changeOf } from "../../turns/change.js";
import { type Assessment, assess } from "./assess.js";
import { LONG_CALLS, standingIn } from "./conversation.js";
import { factsOf, situationOf } from "./facts.js";

/** A conversation that has been silent for longer is not at work, or not the present one. */
const SILENCE_MS = { working: 600_000, present: 86_400_000 };

export interface Survey {
  readonly subject: string | null;
  readonly task: Task | null;
  /** The start of the user's last request. */
  readonly request: string | null;
  readonly steps: readonly Step[];
  /** In the whole conversation. */
  readonly calls: number;
  readonly situation: Partial<Situation>;
  /** Since the base, committed or not. */
  readonly changed: readonly string[];
  readonly verdict: Verdict | null;
}

/** The base is the one given, or else the open task's, the start of the latest conversation, or the default branch. */
export async function surveyHere(books: Books, host: Host, given?: string): Promise<Survey> {
  const { workspace } = books;
  const [task = null, tree, spool] = [await openTask(books), await snapshotTree(workspace), newestSpool(workspace)];
  const conversation = new Conversation(spool ?? "", "", () => {});
  const all = conversation.entries();
  const entries = Date.now() - (all.at(-1)?.at ?? 0) < SILENCE_MS.present ? all : [];
  const isOwnBase = given === undefined && !task && only(entries, "start").length > 0;
  const base: Pick<Base, "tree"> =
    given !== undefined
      ? await resolveBase(workspace, given)
      : (task?.base ?? (isOwnBase ? await footingOf(workspace, entries) : null) ?? (await defaultBase(workspace)));
  const change = isOwnBase ? await changeOf(workspace, conversation, entries) : null;
  const covers = async (other: Base): Promise<boolean> =>
    other.tree === base.tree || (await change?.isCoveredBy(other)) === true;
  const record = task
    ? (await standingFor(books, task, tree, { base: base.tree })).record?.claim
    : await coveringRecord(books, tree, covers);
  const { steps, task: request, ...standing } = standingIn(entries);
  const last = only(entries, "prompt", "call", "done", "stop").at(-1);
  const isWorking =
    last !== undefined && last.kind !== "stop" && !standing.wasStopped && Date.now() - last.at < SILENCE_MS.working;
  return {
    ...{
      subject: task?.id ?? (entries.length > 0 ? shortName(conversation.path) : null),
      task,
      request,
      verdict: record?.verdict ?? null,
    },
    changed: [...(await new ObjectStore(workspace).changes(base.tree, tree)).keys()],
    ...{ steps, calls: only(entries, "done").length, situation: { ...standing, isWorking } },
    ...(entries.length === 0 && (await fromTranscript(books, host))),
  };
}

/** For an agent that is not wired. */
async function fromTranscript({ workspace }: Books, host: Host): Promise<Partial<Survey>> {
  const { storiesOf } = await import("@surefoot/usage/conduct");
  const selection = await selectionOf(host, workspace, Date.now() - SILENCE_MS.present);
  const includes = (cwd: string | null): boolean => `${cwd}/`.startsWith(`${workspace.root}/`);
  const stories = storiesOf(
    { ...selection, includes },
    { only: (all) => all.sort((a, b) => a.sheet.newest - b.sheet.newest).slice(-1) },
  );
  const { steps = [], turns = [] } = [...stories].findLast(({ child }) => !child) ?? {};
  const last = steps.at(-1);
  const isWorking = last?.turn === turns.length && Date.now() - (turns.at(-1)?.at ?? 0) < SILENCE_MS.working;
  return {
    steps: steps.filter(({ request }) => request === last?.request),
    calls: steps.length,
    situation: { isWorking },
  };
}

/** It only advises: nothing is steered, stopped or finished. */
export async function assessHere(
  { workspace }: Books,
  { env }: Host,
  survey: Survey,
): Promise<Assessment & { isLong: boolean }> {
  const { config } = await loadConfig(workspace);
  const { subject, task, request, calls } = survey;
  const facts = await factsOf({ ...survey, fresh: config.foreman.every, scope: task?.scope ?? [] });
  const asked = task ? [task.title, task.description ?? [], task.requirements].flat().join("\n") : request;
  const known = { subject, enforced: false, task: asked, facts, situation: situationOf(facts, survey.situation) };
  return { ...(await assess({ ...workspace, config, env }, known)), isLong: calls >= LONG_CALLS };
}
