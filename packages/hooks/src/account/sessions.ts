// What the hooks saw of each conversation, beside what its transcript says.
import { basename } from "node:path";
import { keyOf } from "@surefoot/common/internal";
import type { Selection } from "@surefoot/usage";
import { briefIn, type Story, storiesOf } from "@surefoot/usage/conduct";
import type { Workspace } from "@surefoot/workspace";
import { type Entry, only, spoolsOf } from "../state/conversation.js";
import { readLines } from "../state/files.js";

export interface Session {
  readonly agent: string;
  /** Empty if it was not wired. */
  readonly entries: Entry[];
  /** From its transcript, or else as far as the hooks saw them, with no sizes. */
  readonly steps: Story["steps"];
  readonly briefed: string[];
}

const mapsIn = (entries: readonly Entry[]): string[] => only(entries, "map").flatMap(({ text }) => briefIn(text));

function spoolsByKey(workspace: Workspace): Map<string, string[]> {
  const spools = new Map<string, string[]>();
  for (const path of spoolsOf(workspace)) {
    const key = basename(path, ".jsonl").slice(17);
    spools.set(key, [...(spools.get(key) ?? []), path]);
  }
  return spools;
}

/** The maps that the hooks gave count among a story's briefs. */
export function* storiesWithMaps(workspace: Workspace, selection: Selection): Generator<Story> {
  const spools = spoolsByKey(workspace);
  for (const story of storiesOf(selection)) {
    for (const path of spools.get(keyOf(story.conversation)) ?? []) story.briefed.push(...mapsIn(readLines(path)));
    yield story;
  }
}

export function sessionsOf(workspace: Workspace, selection: Selection): Session[] {
  const sessions = new Map<string, Session>();
  for (const [key, paths] of spoolsByKey(workspace)) {
    const entries = paths.flatMap((path) => readLines<Entry>(path)).filter(({ at }) => at >= selection.since);
    const agent = entries.find((entry) => entry.agent)?.agent ?? "";
    if (entries.length > 0) sessions.set(key, { agent, entries, steps: [], briefed: mapsIn(entries) });
  }
  for (const { agent, conversation, steps, briefed } of storiesOf(selection)) {
    const session = sessions.get(keyOf(conversation)) ?? { agent, entries: [], steps: [], briefed: [] };
    sessions.set(keyOf(conversation), {
      ...session,
      steps: session.steps.concat(steps),
      briefed: session.briefed.concat(briefed),
    });
  }
  const unsized = { name: "", characters: 0, turn: 0, window: 0, request: 0 };
  return [...sessions.values()].map((session) =>
    session.steps.length > 0
      ? session
      : {
          ...session,
          steps: only(session.entries, "done").flatMap(({ step }) => (step ? { ...step, ...unsized } : [])),
        },
  );
}

/** Which of Surefoot's tools or commands a step called, if any. */
export function surfaceOf({ name, what, surefoot }: Story["steps"][number]): string | undefined {
  if (/\/activity\/hooks\/outputs\//.test(what)) return "saved log";
  return surefoot ?? /surefoot[_-]+([a-z]+)$/.exec(name)?.[1];
}
