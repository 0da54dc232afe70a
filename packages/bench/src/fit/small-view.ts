import type { IndexedFile, IndexView, Postings } from "@surefoot/indexer";

/** A view of a few files alone, with no history. Benchmarks are large repositories, and many users' are small. */
export function smallView(view: IndexView, kept: readonly IndexedFile[]): IndexView {
  const originals = [...new Set(kept)].sort((a, b) => a.index - b.index);
  const chunkPlaces = new Map<number, number>();
  const files = originals.map((file, index) => {
    const firstChunk = chunkPlaces.size;
    for (let at = 0; at < file.chunks; at++) chunkPlaces.set(file.firstChunk + at, firstChunk + at);
    return { ...file, index, firstChunk };
  });
  const filePlaces = new Map(originals.map((file, index) => [file.index, index]));
  const narrow = (all: Postings): Postings => {
    const ofFiles = (_: number, at: number): boolean => filePlaces.has(all.files[at] ?? -1);
    const ofChunks = (_: number, at: number): boolean => chunkPlaces.has(all.chunks[at] ?? -1);
    const sizes = all.fileEnds.map((end, at) => end - (all.fileEnds[at - 1] ?? 0)).filter(ofFiles);
    let end = 0;
    return {
      files: all.files.filter(ofFiles).map((file) => filePlaces.get(file) ?? 0),
      fileCounts: all.fileCounts.filter(ofFiles),
      fileEnds: sizes.map((size) => {
        end += size;
        return end;
      }),
      chunks: all.chunks.filter(ofChunks).map((chunk) => chunkPlaces.get(chunk) ?? 0),
      chunkCounts: all.chunkCounts.filter(ofChunks),
      chunkLengths: all.chunkLengths.filter(ofChunks),
    };
  };
  const original = (file: IndexedFile): IndexedFile => originals[file.index] ?? file;
  return {
    ...view,
    files,
    history: { commits: [], mentioning: (words) => words.map(() => []) },
    postings: async (field, terms) => (await view.postings(field, terms)).map(narrow),
    outline: (file) => view.outline(original(file)),
    imports: (file) => view.imports(original(file)).flatMap((place) => filePlaces.get(place) ?? []),
    texts: (wanted) => view.texts(wanted.map(original)),
  };
}
