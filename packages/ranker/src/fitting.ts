// What `surefoot bench fit` needs in order to fit the model. It changes whenever the signals do, and is no promise.
export { type Evidence, gatherEvidence } from "./evidence.js";
export { inquire } from "./inquiry.js";
export { judge } from "./judge.js";
export { type Features, MODEL, type Model, type Weights, weigh } from "./model.js";
export { rankFiles } from "./rank.js";
export { regionFeatures } from "./regions.js";
export { closeness, withMeaning } from "./rerank.js";
