import type { Inquiry } from "../inquiry.js";
import type { Confidence } from "../judge.js";
import { wordWeight } from "../query/common-words.js";
import { listed } from "../signals/signal.js";

const THIN_WORDS = 4;
const MAX_SHOWN_LENGTH = 24;

/** What the ranking itself leaves open, as sentences for the reader. */
export function doubtsAbout({ view, terms }: Inquiry, confidence: Confidence): string[] {
  if (view.files.length === 0) return ["Nothing matched: this repository has no files to search."];
  if (confidence === "high") return [];
  const telling = terms.filter(({ word }) => wordWeight(word) === 1);
  const isThin = new Set(telling.map(({ spelled }) => spelled)).size < THIN_WORDS;
  const thin = "The text is too thin to single out a file. Add an error message, a stack trace or a function's name.";
  if (confidence === "low")
    return [isThin ? thin : "No file stands out. Check that the code explains the task before you edit it."];

  const absent = telling.filter(
    ({ word, spelled, text }) => text.files.length === 0 && spelled.length <= MAX_SHOWN_LENGTH && word.length > 2,
  );
  const examples =
    absent.length > 0
      ? ` No file mentions ${listed(
          absent.map(({ spelled }) => spelled),
          3,
        )}.`
      : "";
  return [`Nothing matched: the text does not seem to be about this repository.${examples}`, ...(isThin ? [thin] : [])];
}
