import { SCRIBES } from "@surefoot/provider-bridge/transcripts";
import { type Selection, summarise } from "@surefoot/usage";
import type { Workspace } from "@surefoot/workspace";
import { only } from "../state/conversation.js";
import { type Session, sessionsOf, surfaceOf } from "./sessions.js";

const CHARACTERS_A_TOKEN = 4;
/** The most that the MCP tools' descriptions, the instructions and the skill's name add to a conversation. */
const STANDING_TOKENS = 1400;

export interface Line {
  readonly item: string;
  /** `measured`: the characters were counted. Tokens are always estimated from those, but for judgment's. */
  readonly basis: "measured" | "estimated";
  readonly count: number;
  /** Positive for what was kept out, and negative for what was put in. */
  readonly tokens: number;
}

/** No credit is taken for what the agent would have cut anyway. */
function shownBy({ agent }: Session, characters: number, mayHaveFailed = false): number {
  return SCRIBES.find(({ id }) => id === agent)?.shown(characters, mayHaveFailed) ?? Math.min(characters, 10_000);
}

/** The filter, which names no agent, does not know how its command ended. */
function shortened(session: Session, enforced: boolean): number[] {
  return only(session.entries, "sieve").flatMap((one) =>
    one.enforced === enforced ? shownBy(session, one.before, one.agent === "") - one.after : [],
  );
}

/** One that was then served after all has saved nothing. What was read in place of a large file is taken off. */
function denied(session: Session): number[] {
  const { entries } = session;
  const denials = only(entries, "denial").filter(
    ({ enforced, bytes, rule }) => enforced && bytes && (rule === "large" || rule === "repeat"),
  );
  return [...new Map(denials.map((one) => [one.what, one])).values()].map((denial) => {
    const later = only(entries.slice(entries.indexOf(denial)), "done");
    const pathOf = (read: string): string => read.slice(0, read.lastIndexOf("#"));
    const reads = (steps: readonly { reads: readonly string[] }[]) =>
      steps.map((step) => step.reads.filter((read) => denial.what.includes(pathOf(read))));
    if (
      reads(later.flatMap(({ step }) => step ?? []))
        .flat()
        .some((read) => read.endsWith("#"))
    )
      return 0;
    const instead = reads(session.steps).reduce(
      (sum, own, at) => sum + (own.length > 0 && denial.rule === "large" ? (session.steps[at]?.characters ?? 0) : 0),
      0,
    );
    return Math.max(0, shownBy(session, denial.bytes ?? 0) - instead);
  });
}

/** Each token is counted once, though every later call is sent it again. What a map saves in searching is not known, and so not claimed. */
export function savingsOf(workspace: Workspace, selection: Selection) {
  const sessions = sessionsOf(workspace, selection);
  const wired = sessions.filter(({ entries }) => entries.length > 0);
  const line = (item: string, basis: Line["basis"], each: (session: Session) => number[]): Line => {
    const all = sessions.flatMap(each);
    return {
      item,
      basis,
      count: all.length,
      tokens: Math.round(all.reduce((a, b) => a + b, 0) / CHARACTERS_A_TOKEN) || 0,
    };
  };
  const replies =
    (isLog: boolean) =>
    ({ steps }: Session) =>
      steps
        .filter((step) => surfaceOf(step) && (surfaceOf(step) === "saved log") === isLog)
        .map(({ characters }) => -characters);
  const judged = summarise(selection, { by: "agent", price: () => null }).rows.find(({ key }) => key === "judgment");
  const lines: Line[] = [
    line("logs shortened", "measured", (session) => shortened(session, true)),
    line("reads denied", "estimated", denied),
    line("maps, refusals and other context", "measured", ({ entries }) =>
      only(entries, "said").map(({ characters }) => -characters),
    ),
    line("replies of Surefoot's tools", "measured", replies(false)),
    line("saved logs read back", "measured", replies(true)),
    {
      item: "tool descriptions and instructions",
      basis: "estimated",
      count: wired.length,
      tokens: 0 - wired.length * STANDING_TOKENS,
    },
    {
      item: "judgment's calls",
      basis: "measured",
      count: judged?.calls ?? 0,
      tokens: 0 - (judged ? judged.input + judged.output : 0),
    },
  ];
  const sum = (some: readonly Line[]): number => some.reduce((total, { tokens }) => total + tokens, 0);
  return {
    ...{ conversations: wired.length, lines, net: sum(lines) },
    netMeasured: sum(lines.filter(({ basis }) => basis === "measured")),
    /** What the sieve would have kept out where the guard only observed. It is not in `net`. */
    observed: line("", "measured", (session) => shortened(session, false)).tokens,
  };
}
