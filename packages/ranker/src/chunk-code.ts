import type { Chunk } from "@surefoot/indexer";

const COMMENT = /^\s*(#(?!include|define)|\/[/*]|\*|$)/;
const BRANCH = /\b(if|elif|for|while|case|except|catch)\b/g;

/** What a chunk has beside its comments and docstrings. */
export interface ChunkCode {
  readonly text: string;
  readonly lines: number;
  readonly branches: number;
}

export function codeOf(source: string, chunks: readonly Chunk[], isPython: boolean): ChunkCode[] {
  let isInside = false;
  const lines = source.split("\n").map((line) => {
    const quotes = isPython && line.includes('"""') ? line.split('"""').length - 1 : 0;
    const isDocstring = isInside || quotes > 0;
    if (quotes % 2 === 1) isInside = !isInside;
    return isDocstring || COMMENT.test(line) ? "" : line;
  });
  return chunks.map(({ start, end }) => {
    const own = lines.slice(start - 1, end).filter(Boolean);
    const text = own.join("\n");
    return { text, lines: own.length, branches: text.match(BRANCH)?.length ?? 0 };
  });
}
