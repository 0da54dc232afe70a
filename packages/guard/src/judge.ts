import type { ToolCall } from "@surefoot/common";
import { type Footprint, footprintOf } from "./footprint.js";
import type { Denial, Policy } from "./policy.js";
import type { Case } from "./rules/case.js";
import { largeRead, repeatedRead, unboundedOutput } from "./rules/costs.js";
import { shownSecret } from "./rules/secret.js";
import { ownCommand } from "./rules/self.js";
import { asksForWhole } from "./rules/whole.js";
import { forbiddenWrite } from "./rules/writes.js";
import type { Surroundings } from "./surroundings.js";

export interface Judgment {
  /** `null` if there is no objection. */
  readonly denial: Denial | null;
  readonly footprint: Footprint;
}

const SAFETY = [shownSecret, ownCommand, forbiddenWrite];
const COST = [largeRead, repeatedRead, unboundedOutput];

/** Decides on one call. It changes nothing, and looks at the machine only through `around`. */
export function judge(call: ToolCall, policy: Policy, around: Surroundings): Judgment {
  const footprint = footprintOf(call, around);
  const on: Case = { call, footprint, policy, around };
  for (const rule of footprint.partial || asksForWhole(call) ? SAFETY : [...SAFETY, ...COST]) {
    const denial = rule(on);
    if (denial) return { denial, footprint };
  }
  return { denial: null, footprint };
}
