// For Surefoot's own packages. None of it is a promise.

export { count, money, percent, short, whole } from "./figures.js";
export { isInside } from "./inside.js";
export { keyOf } from "./key.js";
export { editsOfPatch } from "./patch.js";
export { shellWord } from "./text.js";
export { takingTurns } from "./turns.js";
