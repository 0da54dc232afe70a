// Notes as files that a team can commit: one for each, so that two branches' notes never conflict.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { decodeText, redactSecrets, SurefootError } from "@surefoot/common";
import * as z from "zod/mini";
import type { Books } from "./books.js";
import { idOf, listNotes, MAX_NOTE, NOTE_KINDS, type Note } from "./notes.js";

const FOLDER = ".surefoot/notes";
const MAX_BYTES = 64 * 1024;

const words = z.string().check(z.regex(/\S/), z.maxLength(MAX_NOTE));
const FILE = z.object({
  kind: z.enum(NOTE_KINDS),
  text: words,
  source: words,
  paths: z._default(z.array(words.check(z.regex(/^(?!\/|(.*\/)?\.\.(\/|$))/))), []),
  symbol: z._default(z.nullable(words), null),
  at: z.optional(z.iso.datetime()),
});

/** The files that exporting would write, and those of removed notes, which it would delete. Paths are absolute. */
export async function planNoteExport(
  books: Books,
  folder = join(books.workspace.root, FOLDER),
): Promise<{ path: string; text: string | null }[]> {
  const notes = await listNotes(books);
  const pathOf = (id: string | null): string => join(folder, `${id}.json`);
  const removed = new Set((await books.journal.entries({ kind: "note.removed" })).map(({ subject }) => subject));
  const known = new Set(existsSync(folder) ? filesIn(folder).map((path) => basename(path)) : []);
  return [
    ...notes
      .filter(({ id, origin }) => !known.has(`${id}.json`) && !known.has(basename(origin ?? "")))
      .map(({ id, kind, text, source, paths, symbol, at }) => ({
        path: pathOf(id),
        text: `${JSON.stringify({ kind, text, source, paths, symbol, at }, null, 2)}\n`,
      })),
    ...[...removed]
      .filter((id) => known.has(`${id}.json`) && !notes.some((note) => note.id === id))
      .map((id) => ({ path: pathOf(id), text: null })),
  ];
}

/** The notes of a file or a folder that this repository has never had. Throws `BAD_NOTE`, naming the file. */
export async function planNoteImport(books: Books, from = join(books.workspace.root, FOLDER)): Promise<Note[]> {
  if (!existsSync(from))
    throw new SurefootError("BAD_NOTE", `There is no ${from}.`, {
      hint: "Name a file or a folder that `surefoot note export` wrote.",
    });
  const seen = new Set((await books.journal.entries({ kind: "note.added" })).map(({ subject }) => subject));
  const notes = (statSync(from).isDirectory() ? filesIn(from) : [from]).map((path) =>
    readNote(path, relative(books.workspace.root, path)),
  );
  return notes.filter(({ id }) => !seen.has(id) && seen.add(id));
}

export async function importNotes({ journal }: Books, notes: readonly Note[]): Promise<void> {
  await journal.transaction(async (ledger) => {
    for (const note of notes) await ledger.append({ kind: "note.added", subject: note.id, data: note });
  });
}

function filesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /\.json$/i.test(name))
    .sort()
    .map((name) => join(folder, name));
}

function readNote(path: string, origin: string): Note {
  try {
    if (!statSync(path).isFile() || statSync(path).size > MAX_BYTES)
      throw new Error("it is not a file of at most 64 KiB");
    const parsed = FILE.safeParse(JSON.parse(decodeText(readFileSync(path))));
    if (!parsed.success)
      throw new Error(`the field "${parsed.error.issues[0]?.path[0]?.toString() ?? "text"}" is missing or wrong`);
    const { text, source, at = new Date().toISOString(), ...rest } = parsed.data;
    const own = { ...rest, text: redactSecrets(text.replace(/\r\n?/g, "\n").trim()) };
    return { id: idOf(own), ...own, source: redactSecrets(source), at, origin };
  } catch (cause) {
    const why = cause instanceof SyntaxError ? "it is not valid JSON" : (cause as Error).message;
    throw new SurefootError("BAD_NOTE", `${origin} is not a note: ${why}.`, {
      hint: "Mend or remove it. Nothing has been imported.",
      cause,
    });
  }
}
