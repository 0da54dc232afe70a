import type { Source } from "./source.js";

const TRIVIAL = /^(?:.{0,3}|(?:import|from|use|using|package|#include|export \{|@)\b.*|.*\brequire\(.*|"[\w./-]*")$/;
/** A line that does something, as a row of a table or a parameter does not. */
const ACTS = /^(?!def |@)(?!.*,$).*(?:\w\(|:=|[^=!<>] = )|^(?:if|for|while|return|try|switch|match)\b/;

/** For each line that says something: a hash of it, less its spaces and comments, and then its number. The hash is odd if it acts. */
export function printsOf({ bare, code }: Source): number[] {
  const [prints, codes] = [[] as number[], code.split("\n")];
  for (const [at, whole] of bare.split("\n").entries()) {
    const own = codes[at]?.trim() ?? "";
    // The inside of a long string, such as a docstring, is blank in the code.
    if (own.length < 4 || TRIVIAL.test(whole.trim())) continue;
    let hash = 0;
    for (let place = 0; place < whole.length; place++) {
      const unit = whole.charCodeAt(place);
      if (unit > 32) hash = Math.imul(hash ^ unit, 16_777_619);
    }
    prints.push(((hash >>> 3) << 1) | (ACTS.test(own) ? 1 : 0), at + 1);
  }
  return prints;
}
