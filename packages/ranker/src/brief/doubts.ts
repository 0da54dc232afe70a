import { whySkipped } from "@surefoot/indexer/internal";
import type { Inquiry } from "../inquiry.js";
import type { Confidence } from "../judge.js";
import { code } from "../markdown.js";
import { spellings } from "../query/terms.js";
import { listed } from "../signals/signal.js";
import { KEY_WORDS, tellingTerms } from "../topic.js";

const THIN_WORDS = 4;
const MAX_SHOWN_LENGTH = 24;

/** What the ranking itself leaves open, as sentences for the reader. */
export function doubtsAbout(inquiry: Inquiry, confidence: Confidence): string[] {
  return [...skippedButNamed(inquiry), ...doubtsOfRanking(inquiry, confidence)];
}

function skippedButNamed({ view, query, located }: Inquiry): string[] {
  const said = query.places.filter((place) => !located.some((found) => found.place === place && found.certainty === 1));
  const endings = said.map(({ parts }) => `/${parts.join("/")}`);
  const named = view.skipped.filter(({ path, reason }) => {
    const own = `/${path.normalize("NFKC").toLowerCase()}`;
    return (
      reason !== "secret" &&
      endings.some((ending) => own.endsWith(ending) || (path.includes("/") && `${ending}/`.includes(`${own}/`)))
    );
  });
  return named
    .slice(0, 3)
    .map(({ path, reason }) => `The text names ${code(path)}, which is not indexed: ${whySkipped(reason)}.`);
}

function doubtsOfRanking(inquiry: Inquiry, confidence: Confidence): string[] {
  if (inquiry.view.files.length === 0) return ["Nothing matched: this repository has no files to search."];
  if (confidence === "high") return [];
  const telling = tellingTerms(inquiry);
  const isThin = new Set(telling.map(({ spelled }) => spelled)).size < THIN_WORDS;
  const thin = "The text is too thin to single out a file. Add an error message, a stack trace or a function's name.";
  const absent = telling
    .slice(0, KEY_WORDS)
    .filter(({ spelled, text }) => text.files.length === 0 && spelled.length <= MAX_SHOWN_LENGTH)
    .filter(
      ({ word, spelled }) =>
        !inquiry.view.files.some(({ path, pathWords }) => pathWords.includes(word) || path.endsWith(`.${spelled}`)),
    );
  const examples = absent.length > 0 ? ` No indexed file mentions ${listed(spellings(absent), 3)}.` : "";
  if (confidence === "low") return [isThin ? thin : `No file stands out, so check before you edit.${examples}`];
  return [`Nothing matched: the text does not seem to be about this repository.${examples}`, ...(isThin ? [thin] : [])];
}
