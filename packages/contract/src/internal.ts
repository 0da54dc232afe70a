// For Surefoot's own packages. None of it is a promise.

export { meetsLevel, spell } from "./check.js";
export { digest } from "./digest.js";
export { isLockfile } from "./exam/roles.js";
export { readOracle } from "./oracle/read.js";
export { listInstalled } from "./run/installed.js";
export { findProgram } from "./run/machine.js";
export { addSubmodules } from "./run/stage.js";
export { blocking } from "./verdict.js";
