export { extractBatch as words } from "./facts/extract.js";

/** Loaded only by a worker that is asked for a graph. */
export const uses: typeof import("./uses/extract.js").extractUses = async (jobs) =>
  (await import("./uses/extract.js")).extractUses(jobs);
