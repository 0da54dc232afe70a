import { Reader } from "./varint.js";

/** Where one term occurs. Chunks are numbered across the view, each file's from its `firstChunk`. */
export interface Postings {
  /** Places in the view's `files`, in no set order, and how often the term is in each. */
  readonly files: Int32Array;
  readonly fileCounts: Int32Array;
  /** The chunks, how often the term is in each, and how many words each has. Those of one file stand together. */
  readonly chunks: Int32Array;
  readonly chunkCounts: Int32Array;
  readonly chunkLengths: Int32Array;
  /** Where each file's chunks end in the three lists above. */
  readonly fileEnds: Int32Array;
}

/** The files that have each blob. Blobs of other branches and worktrees are absent, and passed over. */
export type FilesByBlob = ReadonlyMap<number, readonly { readonly index: number; readonly firstChunk: number }[]>;

const NONE = new Int32Array();
const NOWHERE: Postings = {
  files: NONE,
  fileCounts: NONE,
  fileEnds: NONE,
  chunks: NONE,
  chunkCounts: NONE,
  chunkLengths: NONE,
};

/** Decodes one term's lists, in the format that `postings.ts` describes. */
export function readPostings(lists: readonly Uint8Array[], filesByBlob: FilesByBlob): Postings {
  const room = { files: 0, chunks: 0 };
  for (const list of lists) measure(list, filesByBlob, room);
  if (room.files === 0) return NOWHERE;
  const perFile = (): Int32Array => new Int32Array(room.files);
  const perChunk = (): Int32Array => new Int32Array(room.chunks);
  const [files, fileCounts, fileEnds] = [perFile(), perFile(), perFile()] as const;
  const [chunks, chunkCounts, chunkLengths] = [perChunk(), perChunk(), perChunk()] as const;
  let fileAt = 0;
  let end = 0;
  for (const list of lists) {
    for (const reader = new Reader(list); reader.at < list.length; ) {
      const copies = filesByBlob.get(reader.number());
      const size = reader.number();
      const from = reader.at;
      for (let copy = 0; copies && copy < copies.length; copy++) {
        const { index, firstChunk } = copies[copy] ?? { index: 0, firstChunk: 0 };
        reader.at = from;
        const start = end;
        end = readChunks(reader, from + size, firstChunk, end, chunks, chunkCounts, chunkLengths);
        let total = 0;
        for (let at = start; at < end; at++) total += chunkCounts[at] ?? 0;
        files[fileAt] = index;
        fileCounts[fileAt] = total;
        fileEnds[fileAt++] = end;
      }
      reader.at = from + size;
    }
  }
  const used = (numbers: Int32Array): Int32Array => numbers.subarray(0, end);
  return {
    files,
    fileCounts,
    fileEnds,
    chunks: used(chunks),
    chunkCounts: used(chunkCounts),
    chunkLengths: used(chunkLengths),
  };
}

/** Adds a list's files to `room`, and the most chunks that it can have: each takes three bytes or more. */
function measure(list: Uint8Array, filesByBlob: FilesByBlob, room: { files: number; chunks: number }): void {
  for (const reader = new Reader(list); reader.at < list.length; ) {
    const copies = filesByBlob.get(reader.number())?.length ?? 0;
    const size = reader.number();
    reader.at += size;
    room.files += copies;
    room.chunks += copies * ((size / 3) | 0);
  }
}

function readChunks(
  reader: Reader,
  stop: number,
  firstChunk: number,
  first: number,
  chunks: Int32Array,
  counts: Int32Array,
  lengths: Int32Array,
): number {
  let at = first;
  for (; reader.at < stop; at++) {
    chunks[at] = firstChunk + reader.number();
    counts[at] = reader.number();
    lengths[at] = reader.number();
  }
  return at;
}
