import type { TokenNames } from "../../drivers/tokens.js";

export const TOKENS: TokenNames = {
  input: "input_tokens",
  output: "output_tokens",
  cacheRead: "cache_read_input_tokens",
  cacheWrite: "cache_creation_input_tokens",
};
