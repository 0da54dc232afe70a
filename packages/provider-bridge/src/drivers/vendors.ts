const FAMILIES: Readonly<Record<string, RegExp>> = {
  anthropic: /claude|\b(opus|sonnet|haiku|fable)\b/,
  openai: /\b(gpt|o[134]\b|codex)/,
  google: /gemini|gemma/,
  deepseek: /deepseek/,
  alibaba: /qwen/,
  meta: /llama-?\d|codellama/,
  mistral: /[im]s?tral\b|codestral|devstral/,
  xai: /grok/,
  moonshot: /kimi/,
  zhipu: /\bglm/,
};

/** Who made a model, by its name. Two agents may well run the same one. */
export function vendorOf(model: string): string | null {
  return Object.keys(FAMILIES).find((vendor) => FAMILIES[vendor]?.test(model.toLowerCase())) ?? null;
}
