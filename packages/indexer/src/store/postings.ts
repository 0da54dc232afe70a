// Postings are kept in immutable segments. A segment's terms are spread over pages by the top bits of their ids:
//
//   page  = (term, size, list)*
//   list  = (blob, size, (chunk, count, chunk length)*)*
//
// Every number is a varint, and a size counts the bytes after it. A list holds no deltas, so merging two is joining them.
import { TERM_BITS } from "../terms.js";
import { Reader, sizeOfNumber, Writer } from "./varint.js";

const PAGE_BYTES = 4096;

export interface Page {
  readonly bucket: number;
  readonly data: Uint8Array;
}

export interface Segment {
  /** How many top bits of a term's id name its page. */
  readonly bits: number;
  readonly pages: readonly Page[];
}

export const bitsFor = (bytes: number, each = PAGE_BYTES): number => Math.max(0, Math.ceil(Math.log2(bytes / each)));
export const bucketOf = (term: number, bits: number): number => term >>> (TERM_BITS - bits);

export interface TermList {
  readonly numbers: number[];
  /** The last blob in it, and where that blob's size is. */
  blob: number;
  sizeAt: number;
  /** Occurrences in the chunk being counted. */
  count: number;
}

/** Gathers the postings of some blobs into one segment, a chunk at a time. */
export class PostingsBuilder {
  readonly #lists = new Map<number, TermList>();
  #counted: TermList[] = [];
  #bytes = 0;

  listOf(term: number): TermList {
    let list = this.#lists.get(term);
    if (!list) {
      list = { numbers: [], blob: -1, sizeAt: 0, count: 0 };
      this.#lists.set(term, list);
    }
    return list;
  }

  count(list: TermList): void {
    if (list.count++ === 0) this.#counted.push(list);
  }

  /** Says where all that was counted since the last call belongs. `length` is the chunk's, in words. */
  endChunk(blob: number, chunk: number, length: number): void {
    const fixed = sizeOfNumber(chunk) + sizeOfNumber(length);
    for (const list of this.#counted) {
      const { numbers, count } = list;
      if (list.blob !== blob) {
        list.blob = blob;
        list.sizeAt = numbers.push(blob, 0) - 1;
      }
      numbers.push(chunk, count, length);
      numbers[list.sizeAt] = (numbers[list.sizeAt] ?? 0) + fixed + sizeOfNumber(count);
      list.count = 0;
    }
    this.#bytes += this.#counted.length * (fixed + 1);
    this.#counted = [];
  }

  finish(): Segment {
    // A batch's segment is soon merged, so it gets few, large pages.
    const bits = bitsFor(this.#bytes, PAGE_BYTES * 8);
    const pages = writePages(this.#lists.keys(), bits, (term, page) => {
      const numbers = this.#lists.get(term)?.numbers ?? [];
      page.number(numbers.reduce((size, number) => size + sizeOfNumber(number), 0));
      for (const number of numbers) page.number(number);
    });
    return { bits, pages };
  }
}

/** Pages that hold each term's lists, joined. */
export function joinLists(lists: ReadonlyMap<number, readonly Uint8Array[]>, bits: number): Page[] {
  return writePages(lists.keys(), bits, (term, page) => {
    const parts = lists.get(term) ?? [];
    page.number(parts.reduce((size, part) => size + part.length, 0));
    for (const part of parts) page.bytes(part);
  });
}

function writePages(terms: Iterable<number>, bits: number, writeList: (term: number, page: Writer) => void): Page[] {
  const pages: Page[] = [];
  const page = new Writer();
  let bucket = 0;
  for (const term of Int32Array.from(terms).sort()) {
    if (bucketOf(term, bits) !== bucket && page.length > 0) pages.push({ bucket, data: page.take() });
    bucket = bucketOf(term, bits);
    page.number(term);
    writeList(term, page);
  }
  if (page.length > 0) pages.push({ bucket, data: page.take() });
  return pages;
}

/** Adds the lists of a page's `wanted` terms to `lists`. */
export function collectLists(
  page: Uint8Array,
  wanted: (term: number) => boolean,
  lists: Map<number, Uint8Array[]>,
): void {
  for (const reader = new Reader(page); !reader.done; ) {
    const term = reader.number();
    const size = reader.number();
    if (wanted(term)) {
      const list = page.subarray(reader.at, reader.at + size);
      if (!lists.get(term)?.push(list)) lists.set(term, [list]);
    }
    reader.at += size;
  }
}

/** The entries of `list` that are not about a `dropped` blob. */
export function withoutBlobs(list: Uint8Array, dropped: ReadonlySet<number>): Uint8Array[] {
  const kept: Uint8Array[] = [];
  for (const reader = new Reader(list); !reader.done; ) {
    const from = reader.at;
    const blob = reader.number();
    const size = reader.number();
    reader.at += size;
    if (!dropped.has(blob)) kept.push(list.subarray(from, reader.at));
  }
  return kept;
}
