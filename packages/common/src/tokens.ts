// The pieces that byte-pair tokenizers never merge across: words, short numbers, punctuation runs and white space.
const PIECE = /([ -/:-@[-`{-~]?)([A-Z]*[a-z]+|[A-Z]+)|\d{1,3}| ?([!-/:-@[-`{-~]+)\n*|\s*\n|[ \t]+(?=[ \t]\S)|./gsu;
const UNPRONOUNCEABLE = /[^aeiouy]{3}|[jqxz][^aeiou]|[A-Z]{2}[a-z]/g;

/**
 * Estimates the tokens in `text` without loading a vocabulary. It is meant for budgets, so it errs high: against
 * o200k it overcounts ordinary code by about a sixth, and it allows for hashes, Base64 and non-Latin scripts.
 */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const [piece, prefix, word, punctuation] of text.matchAll(PIECE)) {
    if (word) tokens += wordCost(word) + (prefix && prefix !== " " ? 0.5 : 0);
    else if (punctuation) tokens += Math.max(1, punctuation.length * 0.6);
    else tokens += otherCost(piece);
  }
  return Math.ceil(tokens);
}

function wordCost(word: string): number {
  if (word.length < 2) return 1;
  if (word === word.toUpperCase()) return Math.max(1, word.length * (word.length > 10 ? 0.6 : 0.45));
  if (word.length > 12) return word.length * 0.6;
  return Math.max(1, word.length / 6) + 0.7 * (word.match(UNPRONOUNCEABLE)?.length ?? 0);
}

function otherCost(piece: string): number {
  const code = piece.codePointAt(0) ?? 0;
  if (code < 0x80) return 1 + Math.floor(piece.length / 16);
  if (code < 0x800) return 1;
  return code >= 0x3000 && code < 0xd800 ? 1.5 : 3;
}
