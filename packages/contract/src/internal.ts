// For Surefoot's own packages. None of it is a promise.
export { isLockfile } from "./exam/roles.js";
export { listInstalled } from "./run/installed.js";
export { findProgram } from "./run/machine.js";
export { addSubmodules } from "./run/stage.js";
