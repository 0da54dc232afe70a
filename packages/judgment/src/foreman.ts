// An entry point of its own, which loads no client.
export { type Bars, CHECKS, type Check, type Scores } from "./foreman/checks.js";
export { ACTIONS, type Action, type Decision, decide, type Situation } from "./foreman/policy.js";
