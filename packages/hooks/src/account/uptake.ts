import type { Selection } from "@surefoot/usage";
import { editedFiles } from "@surefoot/usage/conduct";
import type { Workspace } from "@surefoot/workspace";
import { only } from "../state/conversation.js";
import { type Session, sessionsOf, surfaceOf } from "./sessions.js";

type Test = (session: Session) => boolean;

const called =
  (surface: string): Test =>
  ({ steps }) =>
    steps.some((step) => surfaceOf(step) === surface);
const edited: Test = ({ steps }) => steps.some(({ edits }) => edits.length > 0);
const searched: Test = ({ steps }) =>
  steps.some(({ what }) => /^(search|glob) |(^|[;&|] ?)(rg|grep|git grep|find) /.test(what));
const asked: Test = ({ entries }) => only(entries, "prompt").some(({ task }) => task);

const SURFACES: readonly [surface: string, when: string, hadChance: Test, used?: Test][] = [
  ["map", "a prompt asked for work", asked, ({ entries }) => only(entries, "map").length > 0],
  ["brief", "it searched or edited", (one) => searched(one) || edited(one)],
  ["search", "it searched", searched],
  ["outline", "a large read was denied", ({ entries }) => only(entries, "denial").some(({ rule }) => rule === "large")],
  ["impact", "it edited", edited],
  ["verify", "it edited", edited],
  [
    "verdict at a stop",
    "it stopped on a change",
    ({ entries }) => only(entries, "stop").some(({ own }) => own.length > 0),
    ({ entries }) => only(entries, "verdict").length > 0,
  ],
  ["saved log", "a log was shortened", ({ entries }) => only(entries, "sieve").some(({ enforced }) => enforced)],
];

/** A conversation had a chance only if Surefoot was there: its hooks fired, or it called a tool of Surefoot's. */
export function uptakeOf(workspace: Workspace, selection: Selection) {
  const all = sessionsOf(workspace, selection);
  const sessions = all.filter(
    ({ entries, steps, briefed }) => entries.length + briefed.length > 0 || steps.some(surfaceOf),
  );
  const surfaces = SURFACES.map(([surface, when, hadChance, isUsed = called(surface)]) => {
    const [chances, used] = [
      sessions.filter((one) => hadChance(one) || isUsed(one)).length,
      sessions.filter(isUsed).length,
    ];
    return { surface, when, chances, used, share: chances > 0 ? used / chances : null };
  });
  const briefs = sessions.flatMap((session) => {
    const files = editedFiles(session);
    return session.briefed.length > 0 && files.length > 0
      ? { files: files.length, held: files.filter((path) => session.briefed.includes(path)).length }
      : [];
  });
  return {
    ...{ conversations: sessions.length, without: all.length - sessions.length, surfaces },
    briefs: {
      conversations: briefs.length,
      heldAll: briefs.filter(({ files, held }) => files === held).length,
      files: briefs.reduce((sum, { files }) => sum + files, 0),
      held: briefs.reduce((sum, { held }) => sum + held, 0),
    },
  };
}
