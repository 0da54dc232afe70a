import type { CommitRow } from "./store/views.js";
import { termId } from "./terms.js";

export interface PastCommit {
  readonly id: string;
  /** The files of the view that it edited, followed through renames that kept the content. */
  readonly files: readonly number[];
  /** How many different words its message has. */
  readonly words: number;
}

/** The latest 2,000 commits, less merges and those that touch more than 40 files. */
export interface History {
  /** Newest first. */
  readonly commits: readonly PastCommit[];
  /** For each word, the places in `commits` of those whose message has it. */
  mentioning(words: readonly string[]): number[][];
}

export function viewHistory(rows: readonly CommitRow[], files: readonly { path: string }[]): History {
  const places = new Map(files.map(({ path }, index) => [path, index]));
  const commits: PastCommit[] = [];
  const messages: (readonly number[])[] = [];
  for (const { id, terms, paths, moves } of rows) {
    const edited = paths.map((path) => places.get(path) ?? -1).filter((index) => index >= 0);
    if (edited.length > 0) {
      commits.push({ id, files: edited, words: terms.length });
      messages.push(terms);
    }
    for (const [from, to] of moves) places.set(from, places.get(to) ?? -1);
  }
  return {
    commits,
    mentioning(words) {
      const ids = words.map((word) => termId("text", word));
      const found = new Map(ids.map((id): [number, number[]] => [id, []]));
      messages.forEach((terms, commit) => {
        for (const term of terms) found.get(term)?.push(commit);
      });
      return ids.map((id) => found.get(id) ?? []);
    },
  };
}
