/** The names and bars are those of thruwire/foreman. A score meets a bar at or above it. */
export const CHECKS = {
  implementation_complete: { bar: 0.75, question: "Has all the code that the task needs been written?" },
  requirements_satisfied: { bar: 0.75, question: "Does the work do everything that the task asks for?" },
  ready_to_finish: { bar: 0.75, question: "Is there nothing left to do before the task is closed?" },
  tests_sufficient: { bar: 0.75, question: "Do passing tests cover what was changed?" },
  needs_verification: {
    bar: 0.65,
    question: "Does the work still have to be checked by something other than the worker?",
  },
  meaningful_progress: { bar: null, question: "Did the worker's recent calls bring the task closer to done?" },
  worker_stuck: { bar: 0.8, question: "Is the worker going round in circles, or unable to go on?" },
  work_off_track: { bar: 0.8, question: "Is the worker doing something other than the task?" },
  agents_md_drift: { bar: 0.8, question: "Does the work go against the repository's instructions for agents?" },
  needs_human: { bar: 0.8, question: "Can the work go on only if a person acts or decides?" },
  documentation_sufficient: {
    bar: 0.75,
    question: "Is all the documentation there that this task needs, if it needs any?",
  },
  "decision-required": {
    bar: 0.7,
    question: "Has the worker asked which of several options to take, and had no answer?",
  },
} as const;

export type Check = keyof typeof CHECKS;
/** From 0 to 1. One that is `null` or absent is not known, and meets no bar. */
export type Scores = { readonly [Name in Check]?: number | null };
export type Bars = { readonly [Name in Check]?: number };
