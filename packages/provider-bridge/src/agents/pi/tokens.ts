import type { TokenNames } from "../../drivers/tokens.js";

export const TOKENS: TokenNames = {
  input: "input",
  output: "output",
  cacheRead: "cacheRead",
  cacheWrite: "cacheWrite",
};
