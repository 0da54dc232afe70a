const MAX_PLACES = 300;
const PATH = /[\p{L}\p{M}\p{N}_@$~.-]+(?:(?:[/\\]+|::)[\p{L}\p{M}\p{N}_@$~.-]+)*/gu;
/** What follows a path in a stack frame, a compiler's message or a link. */
const LINE = /^(?:["']?,? (?:on )?line |:line |:|#L|\()(\d{1,7})/i;
/** Python and Jupyter print the failing frame last. Other runtimes print it first. */
const INNERMOST_LAST = /most recent call last|^File ".*", line \d/im;

/** Something in the text that may be a file or a module. */
export interface PlaceMention {
  /** In lower case, split at slashes: a path may have a foreign start, such as `/usr/lib/site-packages`. */
  readonly parts: readonly string[];
  readonly line: number | null;
  /** Whether it is a frame of a stack trace or a compiler's message, rather than prose or a link. */
  readonly isFrame: boolean;
}

/** The paths and dotted modules of a text. Those of a stack trace come innermost first. */
export function mentionedPlaces(text: string): PlaceMention[] {
  const found = new Map<string, PlaceMention>();
  const matches = [...text.matchAll(PATH)];
  for (const { 0: written, index } of INNERMOST_LAST.test(text) ? matches.reverse() : matches) {
    if (written.length > 500) continue;
    const path = written.replace(/\.+$/, "").toLowerCase();
    if (!/\.[a-z]|[/\\:]|^(?:docker|make|gem|rake)file$|^readme$|^changelog$/.test(path)) continue;
    const after = index + written.length;
    const line = Number(LINE.exec(text.slice(after, after + 24))?.[1]) || null;
    const key = `${path} ${line}`;
    const isFrame = line !== null && text[after] !== "#";
    if (!found.has(key)) found.set(key, { parts: path.split(/[/\\]+|::/), line, isFrame });
  }
  return [...found.values()].slice(0, MAX_PLACES);
}
