import type { TokenNames } from "../../drivers/tokens.js";

export const TOKENS: TokenNames = {
  input: "inputTokens",
  output: "outputTokens",
  cacheRead: "cacheReadTokens",
  cacheWrite: "cacheWriteTokens",
  inputHasCache: true,
};
