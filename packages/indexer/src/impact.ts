// Questions for a graph. They are an entry point of their own, so that a brief does not wait for them to load.
export type { Consumer } from "./impact/consumers.js";
export { impactOfDiff } from "./impact/diff.js";
export { type ChangedSymbol, type Impact, type ImpactOptions, impactOf } from "./impact/impact.js";
export { describeImpact } from "./impact/report.js";
export { impactSince } from "./impact/since.js";
export { CHANGE_KINDS, type ChangeKind, type ImpactVerdict } from "./impact/table.js";
