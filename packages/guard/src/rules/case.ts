import type { ToolCall } from "@surefoot/common";
import type { Footprint } from "../footprint.js";
import type { Policy } from "../policy.js";
import type { Surroundings } from "../surroundings.js";

/** What each rule is given. */
export interface Case {
  readonly call: ToolCall;
  readonly footprint: Footprint;
  readonly policy: Policy;
  readonly around: Surroundings;
}
