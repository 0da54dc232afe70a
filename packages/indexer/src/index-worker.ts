export { extractBatch as default } from "./facts/extract.js";
