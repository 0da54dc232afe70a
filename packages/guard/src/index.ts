export type { Content } from "./content.js";
export { localDisk } from "./disk.js";
export { type Footprint, footprintOf } from "./footprint.js";
export { type Judgment, judge } from "./judge.js";
export type { Denial, Policy, Rule } from "./policy.js";
export { outputKind } from "./sieve/outputs.js";
export { type SieveOptions, sieve } from "./sieve/sieve.js";
export type { Disk, Surroundings } from "./surroundings.js";
