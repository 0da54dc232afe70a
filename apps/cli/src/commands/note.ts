import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { count } from "@surefoot/common/internal";
import { isStale } from "@surefoot/hooks/brief";
import {
  addNote,
  importNotes,
  listNotes,
  type Note,
  planNoteExport,
  planNoteImport,
  removeNote,
} from "@surefoot/tasks";
import { usingBooks } from "../books.js";
import type { Run } from "../command.js";
import type { Context } from "../context.js";
import { givenPath } from "../input.js";
import { inline, paint } from "../terminal.js";

/** From where the user stands, or else from the root, as briefs print paths. */
function fromRoot(context: Context, root: string, given: string): string {
  const path = givenPath(context, given);
  return relative(root, existsSync(path) ? realpathSync.native(path) : join(root, given));
}

function describe({ id, kind, text, source, paths, symbol, origin, stale }: Note & { stale?: boolean }): string {
  const about = [...paths, symbol].filter(Boolean).join(", ");
  const head = `${id}  ${kind}${about && ` on ${about}`}, from ${source}${origin ? `, by way of ${origin}` : ""}`;
  return `${inline(head)}${stale ? paint("yellow", "  stale") : ""}\n${text
    .split("\n")
    .map((line) => `  ${inline(line)}`)
    .join("\n")}`;
}

export const add: Run<{ kind?: Note["kind"]; path?: string[]; symbol?: string; source?: string }> = (
  context,
  args,
  { kind, path = [], symbol, source = "the command line" },
) =>
  usingBooks(context, async (books) => {
    const paths = path.map((given) => fromRoot(context, books.workspace.root, given));
    const note = await addNote(books, { text: args.join(" "), kind, paths, symbol, source });
    return {
      json: note,
      text: `Kept as ${note.id}.${paths.length > 0 ? "" : " No brief will show it, since it has no --path."}`,
    };
  });

export const list: Run<{ path?: string }> = (context, _args, { path }) =>
  usingBooks(context, async (books) => {
    const { root } = books.workspace;
    const wanted = path === undefined ? "" : fromRoot(context, root, path);
    const isAbout = (own: string): boolean =>
      own === "." || `${own}/`.startsWith(`${wanted}/`) || `${wanted}/`.startsWith(`${own}/`);
    const notes = (await listNotes(books))
      .filter(({ paths }) => !wanted || paths.some(isAbout))
      .map((note) => ({ ...note, stale: isStale(root, note) }));
    return { json: { notes }, text: notes.map(describe).join("\n") || "There are no notes." };
  });

export const remove: Run = (context, [id = ""]) =>
  usingBooks(context, async (books) => {
    const note = await removeNote(books, id);
    return { json: note, text: `Removed ${note.id}.` };
  });

export const share: Run<{ apply?: boolean }> = (context, [folder], { apply = false }) =>
  usingBooks(context, async (books) => {
    const files = await planNoteExport(books, folder && givenPath(context, folder));
    for (const { path, text } of apply ? files : []) {
      mkdirSync(dirname(path), { recursive: true });
      if (text === null) rmSync(path);
      else writeFileSync(path, text, { flag: "wx" });
    }
    const changes = files.map(({ path, text }) => ({
      path: relative(books.workspace.root, path),
      action: text === null ? "remove" : "create",
    }));
    const lines = changes.map(
      ({ path, action }) =>
        `${apply ? `${action === "remove" ? "Removed" : "Created"}` : `Would ${action}`} ${inline(path)}`,
    );
    const end =
      changes.length === 0
        ? "There is nothing new to export."
        : apply
          ? "Commit these to share them."
          : "Add --apply to go ahead.";
    return { json: { applied: apply, changes }, text: [...lines, end].join("\n") };
  });

export const take: Run<{ apply?: boolean }> = (context, [from], { apply = false }) =>
  usingBooks(context, async (books) => {
    const notes = await planNoteImport(books, from && givenPath(context, from));
    if (apply) await importNotes(books, notes);
    const end = apply
      ? `Imported ${count(notes.length, "note")}.`
      : "Agents will be shown these. Add --apply to import them.";
    return {
      json: { applied: apply, notes },
      text: [...notes.map(describe), notes.length > 0 ? end : "There is nothing new to import."].join("\n"),
    };
  });
