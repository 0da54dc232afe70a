// A second entry point, so that a hook loads no parser of settings.
export { type FileChange, type Plan, planAdding, planRemoving } from "./wiring/plan.js";
export type { Receipt } from "./wiring/receipt.js";
export { isDetected, type PartState, type Wiring, wiringsOf } from "./wiring/status.js";
