// An entry point of its own, so that a scan loads no driver.
export { writeBaseline } from "./findings/baseline.js";
export { importSarif } from "./findings/imports.js";
export { closures, dismiss, findFinding, type Review, type ReviewOptions, review } from "./findings/review.js";
export { taskTextOf } from "./findings/task-text.js";
