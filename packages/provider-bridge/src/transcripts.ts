export type { Tokens } from "./drivers/driver.js";
export { SCRIBES } from "./transcripts/all.js";
export { type Cursor, type LineCounts, type ReadOptions, readTranscript } from "./transcripts/read.js";
export type { Item, Scribe, Thread } from "./transcripts/scribe.js";
