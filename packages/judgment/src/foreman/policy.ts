import { type Bars, CHECKS, type Check, type Scores } from "./checks.js";

export const ACTIONS = ["continue", "steer", "stop", "verify", "resume", "finish", "escalate"] as const;
export type Action = (typeof ACTIONS)[number];

/** What is known for a fact. No score changes any of it. */
export interface Situation {
  readonly isWorking: boolean;
  /** The worker can be given a message, and has not had its one yet. */
  readonly maySteer: boolean;
  /** It was steered a moment ago. */
  readonly isInGrace: boolean;
  /** The last action was a stop. */
  readonly wasStopped: boolean;
  /** The limits leave room for another worker. */
  readonly mayResume: boolean;
  /** What the evidence says of the tree as it is now. */
  readonly evidence: "accepted" | "not-accepted" | "none";
}

export interface Decision {
  readonly action: Action;
  /** The check that led to it, if one did. */
  readonly check: Check | null;
}

/** The first rule that applies decides. It is a pure function, so any stored assessment can be decided again. */
export function decide(situation: Situation, scores: Scores, bars: Bars = {}): Decision {
  const { isWorking, maySteer, isInGrace, wasStopped, mayResume, evidence } = situation;
  const score = (check: Check): number => scores[check] ?? Number.NaN;
  const meets = (check: Check): boolean => score(check) >= (bars[check] ?? CHECKS[check].bar ?? Infinity);
  const resume = (check: Check | null): Decision => ({ action: mayResume ? "resume" : "escalate", check });

  // It answers no worker's question itself.
  const forPerson = (["needs_human", "decision-required"] as const).find(meets);
  if (forPerson) return { action: "escalate", check: forPerson };
  if (isWorking) {
    const troubles = (["agents_md_drift", "worker_stuck", "work_off_track"] as const).filter(meets);
    const [check = null] = troubles.sort((a, b) => score(b) - score(a));
    return { action: !check || isInGrace ? "continue" : maySteer ? "steer" : "stop", check };
  }
  if (wasStopped) return resume(null);
  if (!Number.isNaN(score("documentation_sufficient")) && !meets("documentation_sufficient"))
    return resume("documentation_sufficient");
  const lacking = (["ready_to_finish", "requirements_satisfied", "tests_sufficient"] as const).find(
    (check) => !meets(check),
  );
  if (!lacking && evidence === "accepted") return { action: "finish", check: "ready_to_finish" };
  if (evidence === "none" && (!lacking || (meets("needs_verification") && meets("implementation_complete"))))
    return { action: "verify", check: "needs_verification" };
  return resume(lacking ?? null);
}
