// For Surefoot's own packages. None of it is a promise.
export { isCheck } from "./sieve/outputs.js";
