import { existsSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { decodeText, SurefootError } from "@surefoot/common";
import { digest } from "@surefoot/contract/internal";
import type { Ledger } from "@surefoot/journal";
import type { Books } from "./books.js";
import { clean } from "./task.js";

/** Why the code is as it is, what was seen of it, or what to do with it. */
export const NOTE_KINDS = ["intent", "observation", "advice"] as const;

export interface Note {
  /** Made from its content, so that it is the same in every clone. */
  readonly id: string;
  readonly kind: (typeof NOTE_KINDS)[number];
  readonly text: string;
  /** Who or what says so. */
  readonly source: string;
  /** Files or folders, from the root. */
  readonly paths: readonly string[];
  /** A name in those files that it is about. */
  readonly symbol: string | null;
  readonly at: string;
  /** The file that it was imported from. */
  readonly origin: string | null;
}

export type NoteTerms = Pick<Note, "text" | "source"> &
  Partial<Pick<Note, "kind" | "paths">> & { symbol?: string | null };

export const MAX_NOTE = 2000;

export function idOf({ kind, text, paths, symbol }: Pick<Note, "kind" | "text" | "paths" | "symbol">): string {
  return `n-${digest([kind, text, paths, symbol]).slice(0, 8)}`;
}

/** Adding the same note again changes nothing. Throws `BAD_NOTE`. */
export async function addNote(books: Books, terms: NoteTerms): Promise<Note> {
  const { root } = books.workspace;
  const refuse = (message: string, hint: string): never => {
    throw new SurefootError("BAD_NOTE", message, { hint });
  };
  if (terms.text.length > MAX_NOTE)
    refuse("The note is longer than 2,000 characters.", "Say it in a sentence or a few.");
  const paths = [...new Set(terms.paths?.map((path) => posix.relative(root, posix.resolve(root, path)) || "."))].sort();
  const lost = paths.find((path) => /^\.\.(\/|$)/.test(path) || !existsSync(join(root, path)));
  if (lost) refuse(`The repository has no ${lost}.`, "Name a file or a folder inside it.");
  const symbol = terms.symbol?.trim() || null;
  const mentions = (path: string): boolean =>
    statSync(join(root, path)).isFile() &&
    decodeText(readFileSync(join(root, path))).includes(symbol?.split(".").at(-1) ?? "");
  if (symbol && !paths.some(mentions))
    refuse(`No file of the note has ${symbol}.`, "Name the file that it is in, too.");
  const own = {
    kind: terms.kind ?? "observation",
    text: clean(terms.text.replace(/\r\n?/g, "\n"), "The note", "BAD_NOTE"),
    paths,
    symbol,
  };
  const note = {
    id: idOf(own),
    ...own,
    source: clean(terms.source, "The source", "BAD_NOTE"),
    at: new Date().toISOString(),
    origin: null,
  };
  return books.journal.transaction(async (ledger) => {
    const known = (await listNotes(books, ledger)).find(({ id }) => id === note.id);
    return known ?? (await ledger.append<Note>({ kind: "note.added", subject: note.id, data: note })).data;
  });
}

/** Oldest first, from all worktrees. */
export async function listNotes({ journal }: Books, ledger: Ledger = journal): Promise<Note[]> {
  const notes = new Map<string | null, Note>();
  for (const { kind, subject, data } of await ledger.entries<Note>({ kind: ["note.added", "note.removed"] }))
    kind === "note.added" ? notes.set(subject, data) : notes.delete(subject);
  return [...notes.values()];
}

/** Throws `NO_SUCH_NOTE`. */
export function removeNote(books: Books, id: string): Promise<Note> {
  return books.journal.transaction(async (ledger) => {
    const note = (await listNotes(books, ledger)).find((one) =>
      [one.id, one.id.slice(2)].includes(id.trim().toLowerCase()),
    );
    if (!note)
      throw new SurefootError("NO_SUCH_NOTE", `There is no note ${id}.`, {
        hint: "`surefoot note list` gives their ids.",
      });
    await ledger.append({ kind: "note.removed", subject: note.id, data: null });
    return note;
  });
}
