import { printable } from "@surefoot/common";
import type { Decision } from "@surefoot/provider-bridge";
import type { Scene } from "../../scene.js";
import { only, shortName } from "../../state/conversation.js";
import { assess } from "./assess.js";
import { LONG_CALLS, standingIn } from "./conversation.js";
import { adviceOf, factsOf, situationOf } from "./facts.js";

/** Within the hook's own deadline. */
const MAX_WAIT_MS = 2500;

/** It runs no git, and opens no journal: while a worker is at work, only its calls can show trouble. */
export async function oversee({ host, place, conversation, mode }: Scene): Promise<Decision> {
  const { foreman } = place.config;
  const entries = conversation.entries();
  const { steps, task, maySteer, isInGrace } = standingIn(entries);
  const facts = await factsOf({ steps, fresh: foreman.every, scope: place.task?.scope ?? [] });
  const enforced = foreman.mode === "steer" && mode !== "observe";
  const assessment = await assess(
    { ...place, env: host.env, deadlineMs: MAX_WAIT_MS },
    {
      subject: shortName(conversation.path),
      enforced,
      task,
      facts,
      situation: situationOf(facts, { maySteer, isInGrace }),
    },
  );
  const action = enforced ? assessment.action : "continue";
  const isLong =
    only(entries, "done").length >= LONG_CALLS && !only(entries, "assessed").some(({ acted }) => acted === "hand-over");
  const acted = action === "steer" ? action : action !== "continue" ? "stop" : isLong ? "hand-over" : null;
  const { trouble, advice } = adviceOf(assessment, facts);
  const line = printable(`Surefoot's foreman: ${trouble}`, { oneLine: true });
  // A steer that is not on record would be given for ever.
  const why = assessment.action === "continue" ? undefined : trouble;
  if (!conversation.add({ kind: "assessed", acted, why, halt: acted === "stop" ? line : undefined }) || !acted)
    return {};
  if (acted === "hand-over")
    return {
      notice: `Surefoot: this conversation has made ${LONG_CALLS} tool calls, and each call pays for its length. \`surefoot foreman handover\` prints a page to start a fresh one from.`,
    };
  if (acted === "steer") return { context: `${line} ${advice}` };
  return { context: `${line} Stop now, and tell the user what is in the way.`, halt: line, notice: line };
}
