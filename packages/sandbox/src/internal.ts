// For Surefoot's own packages. None of it is a promise.
export { copyFolder, moved, relocate } from "./copies.js";
export { sandboxEnvironment } from "./environment.js";
export { checkFence, type Fence, fenceArgv, marked, stopMarked } from "./fence.js";
export { sweepScratch } from "./scratch.js";
