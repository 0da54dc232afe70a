import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { SurefootError } from "@surefoot/common";
import { type Definition, findFile, qualifiedName } from "@surefoot/indexer";
import type { Run } from "../command.js";
import type { Context } from "../context.js";
import { givenPath } from "../input.js";
import { usingIndex } from "../repository.js";
import { columns, inline } from "../terminal.js";

export const outline: Run<{ top?: number }> = (context, [given = ""], { top = 500 }) =>
  usingIndex(context, async (view, { root }) => {
    const file = findFile(view, repositoryPath(context, root, given));
    const { definitions } = await view.outline(file);
    const symbols = definitions.slice(0, top);
    const lines = [`${inline(file.path)} (${file.language})`, columns(symbols.map(describe))];
    if (file.language === "text")
      lines.push("There is no grammar for this kind of file. It is searched as plain text.");
    else if (symbols.length === 0) lines.push("No definitions were found in it.");
    if (definitions.length > top)
      lines.push(`${definitions.length - top} more are not shown. Raise --top to see them.`);
    const json = { path: file.path, language: file.language, total: definitions.length, symbols };
    return { json, text: lines.filter(Boolean).join("\n") };
  });

function describe(definition: Definition): string[] {
  const { name, kind, depth, start, end } = definition;
  return [`${start}-${end}`, `${"  ".repeat(depth)}${kind} ${inline(depth > 0 ? name : qualifiedName(definition))}`];
}

/** Briefs print paths from the root, so those work from any folder too. */
function repositoryPath(context: Context, root: string, given: string): string {
  const found = [givenPath(context, given), join(root, given)].filter((path) => existsSync(path));
  const paths = found.map((path) =>
    relative(root, join(realpathSync.native(dirname(path)), basename(path))).split(sep),
  );
  const inside = paths.find(([first]) => first !== "..");
  if (inside || paths.length === 0) return inside?.join("/") ?? given;
  throw new SurefootError("NOT_INDEXED", `${given} is outside the repository at ${root}.`, {
    hint: "Name a file inside it, or choose another repository with -C <dir>.",
  });
}
