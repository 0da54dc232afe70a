import {
  type Chunk,
  type Definition,
  type IndexedFile,
  type Outline,
  type Postings,
  qualifiedName,
} from "@surefoot/indexer";
import { words } from "@surefoot/indexer/internal";
import { rarity } from "./bm25.js";
import { codeOf } from "./chunk-code.js";
import type { Inquiry } from "./inquiry.js";
import { type Features, MODEL, weigh } from "./model.js";
import { addToEach, highest, leaders, type Scores, softmax, sum } from "./scores.js";

/** A longer comment above a definition is left out of its region. */
const MAX_LEAD_IN = 8;
/** How many of the text's names are looked for as they are spelled, and how many of the best chunks' calls count. */
const MAX_NAMES = 30;
const LEADERS = 3;

/** A run of lines that the fix may touch. */
export interface Region {
  readonly start: number;
  readonly end: number;
  readonly definition: Definition | null;
  /** The chunk that it is, or is the end of. */
  readonly chunk: Chunk;
  /** Its share of the likelihood within its file. */
  readonly chance: number;
}

/** The chunks of a file that the text points to, likeliest first. */
export async function rankRegions(inquiry: Inquiry, file: IndexedFile): Promise<Region[]> {
  const [outline, [source]] = [await inquiry.view.outline(file), await inquiry.view.texts([file])];
  const features = regionFeatures(inquiry, file, outline, source ?? "");
  const chances = softmax(features.map((own) => weigh(MODEL.regions, own)));
  const regions = outline.chunks.map((chunk, at) => ({
    ...chunk,
    chunk,
    start: firstLine(chunk),
    chance: chances[at] ?? 0,
  }));
  const matching = regions.filter((_, at) => features[at]?.text || features[at]?.line);
  return (matching.length > 0 ? matching : regions).sort((a, b) => b.chance - a.chance);
}

function firstLine({ start, end, definition }: Chunk): number {
  const own = definition?.start ?? start;
  return own - start > MAX_LEAD_IN && own <= end ? own : start;
}

/** For each chunk of a file, what suggests that a fix to this file falls there. */
export function regionFeatures(inquiry: Inquiry, file: IndexedFile, { chunks }: Outline, source: string): Features[] {
  const text = inquiry.chunks.subarray(file.firstChunk, file.firstChunk + file.chunks);
  const { local, title, inName } = localScores(inquiry, file);
  const withTelling = new Set(chunks.filter((_, at) => inName[at]).map(({ definition }) => definition));
  const weights = new Map(inquiry.terms.map(({ word, weight }) => [word, weight]));
  const mentions = new Map(inquiry.names.map(({ name, weight }) => [name, weight / (weight + 1)]));
  const lines = inquiry.located.flatMap(({ file: index, place }) => (index === file.index ? (place.line ?? []) : []));
  const [bestText, bestLocal, bestTitle] = [text, local, title].map((scores) => highest(scores) || 1);
  const code = codeOf(source, chunks, file.language === "python");
  const spelled = inquiry.query.names
    .filter(({ isCode, name }) => isCode && name.length > 2 && !name.includes("."))
    .slice(0, MAX_NAMES);
  const present = spelled.filter(({ name }) => source.includes(name));
  const best = leaders(text, LEADERS).map((at) => ({ at, share: ((text[at] ?? 0) / (bestText ?? 1)) ** 4 }));
  return chunks.map(({ start, end, definition }, at) => {
    const { text: own = "", lines: length = 0, branches = 0 } = code[at] ?? {};
    const callers = best.filter(
      (lead) =>
        definition && chunks[lead.at]?.definition !== definition && code[lead.at]?.text.includes(`${definition.name}(`),
    );
    const nameWeights = words(definition && withTelling.has(definition) ? definition.name : "").map(
      (word) => Math.min(2, weights.get(word) ?? 0) / 2,
    );
    return {
      text: (text[at] ?? 0) / (bestText ?? 1),
      localText: (local[at] ?? 0) / (bestLocal ?? 1),
      title: (title[at] ?? 0) / (bestTitle ?? 1),
      named: definition
        ? Math.max(mentions.get(definition.name) ?? 0, mentions.get(qualifiedName(definition)) ?? 0)
        : 0,
      ownerNamed: mentions.get(definition?.owner ?? "") ?? 0,
      nameWords: sum(nameWeights) / (nameWeights.length || 1),
      line: lines.some((line) => line >= start && line <= end) ? 1 : 0,
      message: inquiry.quoted.get(file.firstChunk + at)?.strength ?? 0,
      spelled: Math.log1p(sum(present.map(({ name, weight }) => (own.includes(name) ? weight : 0)))) / 3,
      called: Math.min(1, sum(callers.map(({ share }) => share))),
      hasCode: length > 1 ? 1 : 0,
      length: Math.log1p(length) / 4,
      branches: Math.log1p(branches) / 3,
    };
  });
}

/** A word that fills the file says nothing about where in it to look, however rare it is elsewhere. */
function localScores({ terms, view }: Inquiry, file: IndexedFile): Record<"local" | "title" | "inName", Scores> {
  const none = (): Scores => new Float32Array(file.chunks);
  const scores = { local: none(), title: none(), inName: none() };
  for (const { weight, inTitle, text, nameWords } of terms) {
    const own = chunksIn(file, text);
    const worth = weight * rarity(own.length, file.chunks) * Math.sqrt(rarity(text.files.length, view.files.length));
    addToEach(scores.local, own, worth);
    if (inTitle) addToEach(scores.title, own, worth);
    addToEach(scores.inName, chunksIn(file, nameWords), 1);
  }
  return scores;
}

/** The places, among the file's own chunks, of those that have a term. */
export function chunksIn({ index, firstChunk }: IndexedFile, { files, fileEnds, chunks }: Postings): Int32Array {
  const at = files.indexOf(index);
  return chunks.subarray(fileEnds[at - 1] ?? 0, fileEnds[at] ?? 0).map((chunk) => chunk - firstChunk);
}
