import fc from "fast-check";
import { expect, test } from "vitest";
import { CHECKS } from "./checks.js";
import { ACTIONS, decide } from "./policy.js";

const each = (value) =>
  fc.record(Object.fromEntries(Object.keys(CHECKS).map((check) => [check, value])), { requiredKeys: [] });
const unit = fc.oneof(fc.constantFrom(0, 0.65, 0.75, 0.8, 1), fc.double({ min: 0, max: 1, noNaN: true }));
const flag = fc.boolean();
const situations = fc.record({
  ...{ isWorking: flag, maySteer: flag, isInGrace: flag, wasStopped: flag, mayResume: flag },
  evidence: fc.constantFrom("accepted", "not-accepted", "none"),
});
const holds = (check) =>
  fc.assert(fc.property(situations, each(fc.oneof(unit, fc.constantFrom(null, Number.NaN))), each(unit), check), {
    numRuns: 2000,
  });
const READY = { ready_to_finish: 1, requirements_satisfied: 1, tests_sufficient: 1 };

test("there is always one action, and it fits whether a worker is at work", () => {
  holds((situation, scores, bars) => {
    const { action } = decide(situation, scores, bars);
    expect(ACTIONS).toContain(action);
    expect(action).toMatch(situation.isWorking ? /continue|steer|stop|escalate/ : /verify|resume|finish|escalate/);
  });
});

test("escalation wins", () => {
  holds(
    (situation, scores, bars) =>
      decide(situation, { ...scores, needs_human: bars.needs_human ?? 0.8 }, bars).action === "escalate",
  );
});

test("no scores and no bars give finish without evidence", () => {
  holds((situation, scores, bars) =>
    [scores, { ...scores, ...READY }].every(
      (one) => decide(situation, one, bars).action !== "finish" || situation.evidence === "accepted",
    ),
  );
});

test.for([
  [{ isWorking: true }, { worker_stuck: 0.79, meaningful_progress: 0 }, "continue", null],
  [{ isWorking: true }, { worker_stuck: 0.8, work_off_track: 0.9 }, "steer", "work_off_track"],
  [{ isWorking: true }, { worker_stuck: 0.8, agents_md_drift: 0.8 }, "steer", "agents_md_drift"],
  [{ isWorking: true, maySteer: false, isInGrace: true }, { worker_stuck: 1 }, "continue", "worker_stuck"],
  [{ isWorking: true, maySteer: false }, { worker_stuck: 1 }, "stop", "worker_stuck"],
  [{ isWorking: true }, { "decision-required": 0.7 }, "escalate", "decision-required"],
  [{ wasStopped: true, evidence: "accepted" }, READY, "resume", null],
  [{ wasStopped: true, mayResume: false }, {}, "escalate", null],
  [{ evidence: "accepted" }, { ...READY, documentation_sufficient: 0.5 }, "resume", "documentation_sufficient"],
  [{ evidence: "accepted" }, READY, "finish", "ready_to_finish"],
  [{}, READY, "verify", "needs_verification"],
  [{}, { needs_verification: 0.65, implementation_complete: 0.75 }, "verify", "needs_verification"],
  [{ evidence: "not-accepted" }, READY, "resume", null],
  [{}, {}, "resume", "ready_to_finish"],
])("%j with %j is %s", ([known, scores, action, check]) => {
  const usual = {
    isWorking: false,
    maySteer: true,
    isInGrace: false,
    wasStopped: false,
    mayResume: true,
    evidence: "none",
  };
  expect(decide({ ...usual, ...known }, scores)).toEqual({ action, check });
});
