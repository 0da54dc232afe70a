// An entry point of its own, so that only what calls a model loads the client for one.

export { soleModel } from "./models/listing.js";
export { needle } from "./models/needle.js";
export { type Capability, conformance, health, type Probe, speed } from "./models/probes.js";
export { writeProfile } from "./models/profile.js";
export { checkEndpoint } from "./workers.js";
