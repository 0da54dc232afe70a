import type { TokenNames } from "../../drivers/tokens.js";

export const TOKENS: TokenNames = {
  input: "input",
  output: "output+reasoning",
  cacheRead: "cache.read",
  cacheWrite: "cache.write",
};
