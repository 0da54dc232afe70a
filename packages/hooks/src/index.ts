export { explainCommand, guardLog } from "./inspect.js";
export type { Host } from "./scene.js";
export { statusLines } from "./status.js";
export { denialText } from "./tools/before.js";
export { outlineLines } from "./tools/large-file.js";
export { verdictText } from "./turns/verdicts.js";
export { type AgentStatus, healthOf, recentFailures, wireStatus } from "./wiring/checkup.js";
export { uninstall } from "./wiring/uninstall.js";
export { unwire, type Wired, wire } from "./wiring/wire.js";
