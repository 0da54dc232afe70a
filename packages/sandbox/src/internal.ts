// For Surefoot's own packages. None of it is a promise.
export { copyFolder, moved, relocate } from "./copies.js";
export { checkFence, type Fence, fenceArgv, marked, stopMarked } from "./fence.js";
export { isInside } from "./view.js";
