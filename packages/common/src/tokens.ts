/**
 * What each match of a pattern costs. The costs are the smallest that keep the total above o200k's count, on 2,000
 * samples from 35 repositories and on random text of ten alphabets.
 */
const COSTS: readonly [RegExp, number][] = [
  [/[A-Z]*[a-z]+|[A-Z]+/g, 0.8],
  [/[a-z]{6}/g, 0.68],
  [/[A-Z]{3}/g, 0.78],
  [/\d{1,3}/g, 1.42],
  [/\n+|\t| {2,40}/g, 0.53],
  // Punctuation: each pair, a long run, and the end of a run.
  [/[!-/:-@[-`{-~]{1,2}/g, 0.7],
  [/[!-/:-@[-`{-~]{4}/g, 1.3],
  [/[!-/:-@[-`{-~] /g, 0.87],
  // Signs of a hash, Base64 or another string that is no word.
  [/[b-df-hj-np-tv-xz]{4}|[jqxz][a-df-hj-z]/gi, 2.12],
  [/[a-z]{14}/g, 6.4],
  [/ \d|\d[a-z]/gi, 0.4],
  [/[a-z][A-Z]{2}|[A-Z]{2}[a-z]/g, 1.14],
  // Other scripts, by the bytes that a character takes.
  [/[\u0080-\u07ff]/g, 1],
  [/[\u0800-\uffff]/g, 2],
];

/**
 * Estimates the tokens in `text` without loading a vocabulary. It is meant for budgets, so it errs high: it overcounts
 * ordinary code by about a fifth against o200k, and never allows more than four characters a token.
 */
export function estimateTokens(text: string): number {
  const tokens = COSTS.reduce((sum, [pattern, cost]) => sum + cost * (text.match(pattern)?.length ?? 0), 0);
  return Math.ceil(Math.max(tokens, text.length / 4));
}
