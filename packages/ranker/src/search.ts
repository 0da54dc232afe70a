import { redactSecrets } from "@surefoot/common";
import {
  type Chunk,
  type Definition,
  type EdgeKind,
  type Evidence,
  type GraphSymbol,
  type IndexedFile,
  type IndexView,
  qualifiedName,
} from "@surefoot/indexer";
import { words } from "@surefoot/indexer/internal";
import { type Inquiry, inquire } from "./inquiry.js";
import { checkWholeNumber } from "./options.js";
import { addToEach, groupBy, highest, leaders, raise, type Scores, sum } from "./scores.js";

export interface SearchHit {
  readonly path: string;
  readonly start: number;
  readonly end: number;
  /** The definition that it is, or is in: `name` or `Owner.name`. */
  readonly symbol: string | null;
  readonly kind: GraphSymbol["kind"] | null;
  /** Its best line, with credentials redacted. */
  readonly preview: string;
  /** For a hit that `expandSearch` added: how far it is from the match before it, and the edge that joins it to `via`. */
  readonly hop?: number;
  readonly edge?: EdgeKind;
  readonly evidence?: Evidence;
  readonly via?: string;
  /** Whether it uses `via`, or is used by it. */
  readonly direction?: "uses" | "used-by";
}

export interface SearchResult {
  readonly hits: readonly SearchHit[];
  /** How many passages match, shown or not. */
  readonly total: number;
}

const MAX_PREVIEW = 120;

/** Definitions and passages that match a name or a few words, best first. A name's own definition leads. */
export async function search(view: IndexView, query: string, options: { top?: number } = {}): Promise<SearchResult> {
  const { top = 20 } = options;
  checkWholeNumber("top", top, 1);
  const inquiry = await inquire(view, query);
  const scores = scorePassages(inquiry);
  const matching = leaders(scores, Infinity);
  const shown = matching.slice(0, top);
  const byFile = groupBy(shown, (chunk) => view.files.findLast(({ firstChunk }) => firstChunk <= chunk));
  const files = [...byFile.keys()].filter((file) => file !== undefined);
  const texts = await view.texts(files);
  const hits = new Map<number, SearchHit>();
  for (const [at, file] of files.entries()) {
    const { chunks, definitions } = await view.outline(file);
    const lines = redactSecrets(texts[at] ?? "", file.path).split("\n");
    for (const place of byFile.get(file) ?? []) {
      const chunk = chunks[place - file.firstChunk];
      if (chunk) hits.set(place, toHit(inquiry, file, chunk, definitions, lines));
    }
  }
  return { hits: shown.flatMap((place) => hits.get(place) ?? []), total: matching.length };
}

function scorePassages({ view, query, terms, names, chunks, standing }: Inquiry): Scores {
  const covered = new Float32Array(chunks.length);
  const inName = new Float32Array(chunks.length);
  const total = sum(terms.map(({ weight }) => weight));
  for (const { weight, text, nameWords } of terms) {
    addToEach(covered, text.chunks, weight / total);
    addToEach(inName, nameWords.chunks, weight / total);
  }
  const exact = new Float32Array(chunks.length);
  for (const { name, weight, defined } of names) {
    const worth = name === query.text.replace(/::|#|->/g, ".").replace(/\(\)$/, "") ? 12 : weight / 2;
    for (const chunk of defined.chunks) raise(exact, chunk, worth);
  }
  // One identifier has to be there with all its parts, or `parseDate` would find every parser.
  const isOneName = /^[\w$]+$/.test(query.text);
  const least = isOneName ? Math.max(1, terms.length - 1) / terms.length - 0.01 : highest(covered) / 2;
  const best = highest(chunks) || 1;
  const scores = new Float32Array(chunks.length);
  for (const { index, firstChunk, chunks: count } of view.files) {
    for (let at = firstChunk; at < firstChunk + count; at++) {
      const [cover = 0, named = 0] = [covered[at], exact[at]];
      if (named < 12 && (cover === 0 || cover < least)) continue;
      scores[at] = ((chunks[at] ?? 0) / best + cover + (inName[at] ?? 0) + named) * Math.sqrt(standing[index] ?? 0);
    }
  }
  return scores;
}

function toHit(
  inquiry: Inquiry,
  { path }: IndexedFile,
  chunk: Chunk,
  definitions: readonly Definition[],
  lines: readonly string[],
): SearchHit {
  const starting = definitions.filter(({ start }) => start >= chunk.start && start <= chunk.end);
  const asked = inquiry.names.flatMap(({ name }) =>
    starting.filter((own) => own.name === name || qualifiedName(own) === name),
  )[0];
  const definition = asked ?? chunk.definition;
  const start = asked?.start ?? (definition && starting.includes(definition) ? definition.start : chunk.start);
  const line = asked
    ? lines.slice(start - 1, asked.end).find((text) => text.includes(asked.name))
    : bestLine(inquiry, lines.slice(chunk.start - 1, chunk.end));
  return {
    path,
    start,
    end: asked?.end ?? chunk.end,
    symbol: definition && qualifiedName(definition),
    kind: definition?.kind ?? null,
    preview: previewOf(line),
  };
}

export function previewOf(line = ""): string {
  return [...line.trim().slice(0, MAX_PREVIEW * 2)].slice(0, MAX_PREVIEW).join("");
}

function bestLine({ terms }: Inquiry, lines: readonly string[]): string | undefined {
  const scores = lines.map((line) => {
    const own = new Set(words(line));
    return sum(terms.map(({ word, weight }) => (own.has(word) ? weight : 0)));
  });
  return lines[scores.indexOf(Math.max(...scores))];
}
