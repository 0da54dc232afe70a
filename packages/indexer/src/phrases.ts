const LITERAL = /"[^"\n]{12,}"|'[^'\n]{12,}'|`[^`\n]{12,}`/g;
/** Plain words in a row. A placeholder, a quoted name or a number ends the run, since a message fills those in. */
const RUN = /(?<![\w%{$\\])[A-Za-z]+(?:[,:;.]? [A-Za-z]+\b){2,}/g;

/** Every three neighbouring words of `text`, in lower case. Error messages are indexed and searched by these. */
export function phrases(text: string): string[] {
  return (text.match(RUN) ?? []).flatMap((run) => {
    const words = run.toLowerCase().split(/\W+/);
    return words.slice(2).map((third, at) => `${words[at]} ${words[at + 1]} ${third}`);
  });
}

/** The phrases of the string literals in some code. */
export function quotedPhrases(code: string): string[] {
  return (code.match(LITERAL) ?? []).flatMap(phrases);
}
