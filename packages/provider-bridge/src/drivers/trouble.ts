import type { Ending } from "./driver.js";

/** In order: a provider's refusal of a key often mentions limits too. */
const SIGNS: readonly (readonly [Ending, RegExp])[] = [
  [
    "logged-out",
    /\b40[13]\b|unauthori[sz]ed|not (logged|signed) in|\/login\b|authenticat|auth method|(api[ _-]?key|credentials?|token)\b.{0,40}(invalid|missing|expired|not (set|found|valid))|(invalid|missing|no) .{0,30}(api[ _-]?key|credentials)|missing environment variable/i,
  ],
  [
    "rate-limited",
    /\b429\b|rate.?limit|too many requests|quota|(usage|spend).?limit|resource.exhausted|credit balance/i,
  ],
  [
    "unavailable",
    /\b5\d\d\b|overloaded|unavailable|internal.?server|high demand|ECONN|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|fetch failed|timed out|connect/i,
  ],
  ["refused", /\b4\d\d\b|bad.?request|context.?(window|length|size)|model.?not.?found/i],
];

/** Agents pass on their providers' errors as prose, so this is a reading of it. Any reading is an ending that keeps the work. */
export function troubleIn(message: string): Ending {
  // A line number in a stack is no status.
  const prose = message.replace(/\.\w+:\d+(:\d+)?|\bline \d+/g, "");
  return SIGNS.find(([, sign]) => sign.test(prose))?.[0] ?? "crashed";
}
