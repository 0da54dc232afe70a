export type { Adapter, Capabilities, Obstacle, Part, Places, Received, Sample, Scope } from "./adapter.js";
export { ADAPTERS } from "./adapters.js";
export type { AgentEvent, Decision, Output } from "./events.js";
