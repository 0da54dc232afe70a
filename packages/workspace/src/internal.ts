// For Surefoot's own packages. None of it is a promise.
export { LEVELS } from "./check-settings.js";
export { askGit } from "./git.js";
export { historyVersion } from "./history.js";
export { LIMIT_NAMES } from "./run-settings.js";
export { listIgnored } from "./working-tree.js";
