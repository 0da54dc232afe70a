// For Surefoot's own packages. None of it is a promise.
export { type GraphStats, graphStats } from "./graph/stats.js";
export { changedDeclarations, type DeclarationChange } from "./impact/diff.js";
export { type Neighbour, neighboursOf } from "./impact/neighbours.js";
export type { ReachingTest } from "./impact/reach.js";
export { describeConsumers } from "./impact/report.js";
