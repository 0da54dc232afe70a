// Questions for a graph. They are an entry point of their own, so that a brief does not wait for them to load.
export { type GraphStats, graphStats } from "./graph/stats.js";
export type { Consumer } from "./impact/consumers.js";
export { changedDeclarations, type DeclarationChange, impactOfDiff } from "./impact/diff.js";
export { type ChangedSymbol, type Impact, type ImpactOptions, impactOf } from "./impact/impact.js";
export { type Neighbour, neighboursOf } from "./impact/neighbours.js";
export type { ReachingTest } from "./impact/reach.js";
export { describeConsumers, describeImpact } from "./impact/report.js";
export { impactSince } from "./impact/since.js";
export { CHANGE_KINDS, type ChangeKind, type ImpactVerdict } from "./impact/table.js";
