// What a hook loads: it opens no file.
export { spinning, undoing } from "./conduct/signals.js";
export { type Step, stepOf, summaryOf } from "./conduct/step.js";
