export { fix } from "./findings/fix.js";
export { runCycle } from "./sentinel/cycle.js";
export { cyclesOf, sentinelEvents, sentinelStatus, stopSentinel } from "./sentinel/record.js";
export type { Cycle } from "./sentinel/round.js";
export { install, scheduleOf } from "./sentinel/schedule.js";
