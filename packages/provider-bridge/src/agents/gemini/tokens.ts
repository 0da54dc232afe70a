import type { TokenNames } from "../../drivers/tokens.js";

export const TOKENS: TokenNames = {
  input: "input+tool",
  output: "output+thoughts",
  cacheRead: "cached",
  cacheWrite: "",
  inputHasCache: true,
};
