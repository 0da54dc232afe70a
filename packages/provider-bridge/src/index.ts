export type { Adapter, Capabilities, Obstacle, Part, Places, Received, Sample, Scope } from "./adapter.js";
export { ADAPTERS } from "./adapters.js";
export type { AgentEvent, Decision, Output } from "./events.js";
export { INSTRUCTION_FILES } from "./shared/instruction-files.js";
export { hookCommand, LAUNCHER } from "./shared/launcher.js";
