// What agents did, call by call. This reads whole transcripts and parses their commands, which totals do not need.
export { costliestOutputs } from "./conduct/outputs.js";
export { replaySieve } from "./conduct/sieve.js";
export { briefIn, type Story, storiesOf } from "./conduct/stories.js";
export { editedFiles, findWaste } from "./conduct/waste.js";
