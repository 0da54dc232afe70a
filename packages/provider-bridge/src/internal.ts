// For Surefoot's own packages. None of it is a promise.
export { INSTRUCTION_FILES } from "./shared/instruction-files.js";
export { hookCommand, LAUNCHER } from "./shared/launcher.js";
