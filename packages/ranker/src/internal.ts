// For Surefoot's own packages. None of it is a promise.
export { relationOf } from "./expand.js";
