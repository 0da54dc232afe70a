import type { Role } from "@surefoot/indexer";
import type { Located } from "./locate-places.js";
import { mentionedPlaces } from "./query/places.js";
import type { Scores } from "./scores.js";

/** A fix is nearly always in source, so other files count for less unless the text is about them. */
const USUAL: Record<Role, number> = {
  source: 1,
  markup: 0.5,
  data: 0.35,
  example: 0.25,
  test: 0.25,
  vendored: 0.25,
  docs: 0.2,
};
/** Source, when the text is about something else; and any other file that the text's body names by its path. */
const MIDDLING = 0.6;

const DOCS = "(?:docs?|documentation|readme|changelog|tutorial|guide|manual|man page|faq)";
const TESTS = "(?:tests?|specs?|test suite)";
const FIX = String.raw`^\W*(?:add|write|update|fix|improve|clarify|rewrite|correct|remove|rename|expand)(?: \S+){0,3}`;
const STALE =
  "(?:outdated|out of date|stale|unclear|misleading|wrong|incorrect|typos?|says?|mentions?|explains?|describes?)";
const label = (noun: string): string => String.raw`^\W*${noun}(?:\(.*\))?\s*[:\]]`;

/** Most titles have none of these, which spares compiling the patterns below. */
const ANY_SUBJECT = new RegExp(
  `${DOCS}|${TESTS}|flak|example|demo|stylesheet|css|vendored|\\bCI\\b|github|dependabot`,
  "i",
);

/** A title that only mentions tests or docs, as in "the test runner crashes", is still about source. */
const ABOUT: [Role, RegExp][] = [
  [
    "docs",
    new RegExp(
      String.raw`${label(DOCS)}|^document\b|\breadme\b|${FIX} ${DOCS}(?:$|[.:]| (?:for|of|on|about|to|page|section)\b)|^(?:\S+ ){0,3}${DOCS}\b.{0,60}\b${STALE}\b|\b(?:typos?|spelling|(?:broken|dead) links?|${STALE})\b.{0,60}\b${DOCS}\b`,
      "i",
    ),
  ],
  [
    "test",
    new RegExp(
      String.raw`${label(TESTS)}|\bflak[ey].{0,60}(?:test|spec)|(?:test|spec).{0,80}\bflak[ey]|${FIX} ${TESTS}(?:$|[.:]| (?:for|of|in|to|that|cases?|coverage)\b)|\b${TESTS}\b.{0,60}\b(?:${STALE}|asserts?|intermittent\w*)\b|\btest_\w+ (?:is|fails|times|hangs)`,
      "i",
    ),
  ],
  [
    "example",
    new RegExp(
      String.raw`${label("examples?")}|${FIX} (?:example|demo)s?$|\b(?:example|demo)s? (?:is|are) (?:broken|${STALE})`,
      "i",
    ),
  ],
  ["markup", /\b(?:stylesheet|s?css (?:rule|class|file))\b/i],
  ["vendored", /\bvendored\b/i],
  ["data", /\b(?:CI (?:workflow|config\w*|pipeline|job)|GitHub (?:actions?|workflow)|dependabot)\b/i],
];

/**
 * How much each file's evidence counts, up to 1. Source counts in full, unless the title is about files of another
 * role. A file that the title names always does.
 */
export function standings(roles: readonly Role[], title: string, located: readonly Located[]): Scores {
  const patterns = ANY_SUBJECT.test(title) ? ABOUT : [];
  const subjects = patterns.flatMap(([role, pattern]) => (pattern.test(title) && roles.includes(role) ? role : []));
  const byRole = { ...USUAL, source: subjects.length > 0 ? MIDDLING : 1 };
  for (const role of subjects) byRole[role] = 1;
  const standing = new Float32Array(roles.map((role) => byRole[role]));
  const inTitle = new Set(mentionedPlaces(title).map(({ parts }) => parts.join("/")));
  for (const { file, place, kind, certainty } of located) {
    if (kind !== "path" || certainty < 1) continue;
    if (inTitle.has(place.parts.join("/"))) standing[file] = 1;
    // Reports often name the test that shows the fault, which does not make the test the place to fix it.
    else if (place.parts.length > 1 && roles[file] !== "test") standing[file] = Math.max(standing[file] ?? 0, MIDDLING);
  }
  return standing;
}
