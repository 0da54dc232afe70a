import { blobId, type Config } from "@surefoot/workspace";
import type { Outline } from "./facts/outline.js";
import { type SkipReason, sourceText } from "./facts/screen.js";
import { type History, viewHistory } from "./history.js";
import type { Role } from "./roles.js";
import { type FilesByBlob, type Postings, readPostings } from "./store/read-postings.js";
import { findLists, readOutline } from "./store/reads.js";
import type { Sqlite } from "./store/sqlite.js";
import type { FileRow } from "./store/views.js";
import { type Language, languageOf } from "./syntax/languages.js";
import { type Field, termId } from "./terms.js";
import type { Observed, Reconciled } from "./update/reconcile.js";

export interface IndexedFile {
  /** Its place in the view's `files`. */
  readonly index: number;
  readonly path: string;
  /** The different words of its path, less the extension, as `words` gives them. */
  readonly pathWords: readonly string[];
  readonly language: Language;
  readonly role: Role;
  /** The git blob id of its bytes. */
  readonly oid: string;
  /** How many words, definitions and chunks it has. */
  readonly words: number;
  readonly definitions: number;
  readonly chunks: number;
  /** The number of its first chunk among all those of the view. */
  readonly firstChunk: number;
}

/** The index of one tree at one moment. It can be used until the function that was given it returns. */
export interface IndexView {
  readonly config: Config;
  /** Sorted by path. */
  readonly files: readonly IndexedFile[];
  readonly skipped: readonly { readonly path: string; readonly reason: SkipReason }[];
  /** How many blobs had to be parsed to bring it up to date, and by how many threads (0: the calling one). */
  readonly parsed: number;
  readonly workers: number;
  readonly history: History;
  /** One answer for each term, in order. Terms of `text` and `nameWords` are as `words` gives them. */
  postings(field: Field, terms: readonly string[]): Promise<Postings[]>;
  outline(file: IndexedFile): Promise<Outline>;
  /** The places in `files` of those that a file imports. */
  imports(file: IndexedFile): readonly number[];
  /** Each file's text with LF line ends, secrets and all, or `null` if it has changed since this view was made. */
  texts(files: readonly IndexedFile[]): Promise<(string | null)[]>;
}

export function createView(db: Sqlite, seen: Observed, state: Reconciled, config: Config): IndexView {
  const rows: FileRow[] = [];
  const imports: (readonly number[])[] = [];
  const places = state.files.rows.map((row, at) => {
    if (row.skip) return -1;
    imports.push(state.files.imports[at] ?? []);
    return rows.push(row) - 1;
  });
  const entries = seen.entries.filter((_, at) => places[at] !== -1);
  let nextChunk = 0;
  const files = rows.map(({ path, pathWords, role, oid, words, definitions, chunks }, index) => {
    const file = {
      index,
      path,
      pathWords: pathWords.split(" "),
      language: languageOf(path),
      role,
      oid,
      words,
      definitions,
      chunks,
      firstChunk: nextChunk,
    };
    nextChunk += chunks;
    return file;
  });
  const byBlob = filesByBlob(files, rows);
  return {
    config,
    files,
    skipped: state.files.rows.flatMap(({ path, skip }) => (skip ? [{ path, reason: skip }] : [])),
    parsed: state.parsed,
    workers: state.workers,
    history: viewHistory(state.history.commits, files),
    async postings(field, terms) {
      const ids = terms.map((term) => termId(field, term));
      const lists = findLists(db, ids);
      return ids.map((id) => readPostings(lists.get(id) ?? [], byBlob));
    },
    outline: async (file) => readOutline(db, rows[file.index]?.blob ?? 0),
    imports: ({ index }) => imports[index]?.map((row) => places[row] ?? -1).filter((place) => place >= 0) ?? [],
    async texts(wanted) {
      const oids = new Map(wanted.map(({ index, path }) => [path, rows[index]?.oid]));
      const texts = new Map<string, string>();
      for await (const [{ path, blob }, bytes] of seen.tree.read(wanted.flatMap(({ index }) => entries[index] ?? []))) {
        if (bytes && (blob ?? blobId(seen.workspace, bytes)) === oids.get(path)) texts.set(path, sourceText(bytes));
      }
      return wanted.map(({ path }) => texts.get(path) ?? null);
    },
  };
}

/** `rows` are those of the files, in their order. */
export function filesByBlob(files: readonly IndexedFile[], rows: readonly FileRow[]): FilesByBlob {
  const byBlob = new Map<number, IndexedFile[]>();
  for (const file of files) {
    const blob = rows[file.index]?.blob ?? 0;
    if (!byBlob.get(blob)?.push(file)) byBlob.set(blob, [file]);
  }
  return byBlob;
}
