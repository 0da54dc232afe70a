import { stemmer } from "stemmer";

/** Cheaper than Unicode classes. Whatever is not a letter is dropped when the run is split. */
const RUN = /[\w\u00aa-\uffff]{2,}/g;
const UNSPACED = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+/g;
const ASCII_PART = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const MAX_IDENTIFIER = 80;

/** The runs of letters, digits and underscores in `text`. */
export function identifiers(text: string): string[] {
  return text.match(RUN) ?? [];
}

/**
 * The words by which `text` is indexed and searched, in order. An identifier gives each of its parts, stemmed, and
 * then itself as one word, so `parseHTTPDates` and `parse_http_date` agree. Case and accents are dropped. Scripts
 * that are written without spaces give each pair of neighbouring characters.
 */
export function words(text: string): string[] {
  return identifiers(text).flatMap(splitIdentifier);
}

export function splitIdentifier(run: string): string[] {
  if (/^\w+$/.test(run)) return splitAscii(run);
  const composed = run.normalize("NFKC");
  const pairs = (composed.match(UNSPACED) ?? []).flatMap(characterPairs);
  const plain = composed.replace(UNSPACED, " ").normalize("NFD").replace(/\p{M}/gu, "");
  const spaced = plain.match(/[\p{L}\p{N}_]{2,}/gu) ?? [];
  return [...pairs, ...spaced.flatMap((word) => (/^\w+$/.test(word) ? splitAscii(word) : word.toLowerCase()))];
}

function splitAscii(identifier: string): string[] {
  if (identifier.length > MAX_IDENTIFIER) return [];
  const parts = identifier.match(ASCII_PART) ?? [];
  const found = parts.filter(isWord).map((part) => stemmer(part));
  if (parts.length > 1) found.push(stemmer(parts.join("")));
  return found;
}

/** Of numbers, only those the size of a status code, a port or an error code say anything. */
function isWord(part: string): boolean {
  return part.charCodeAt(0) <= 57 ? part.length >= 3 && part.length <= 5 : part.length >= 2;
}

function characterPairs(run: string): string[] {
  return Array.from({ length: Math.max(1, run.length - 1) }, (_, at) => run.slice(at, at + 2));
}
