// What one blob shows, kept between scans.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { IndexedFile, IndexView } from "@surefoot/indexer";
import { parseSyntax } from "@surefoot/indexer/internal";
import { ensureDataFolder, type Workspace } from "@surefoot/workspace";
import { writeWhole } from "@surefoot/workspace/internal/data-folder";
import type { Page } from "./markdown.js";
import { type Module, moduleOf } from "./modules.js";
import { printsOf } from "./prints.js";
import { type Suspect, secretsAmong, suspectsIn } from "./secrets.js";
import { Source } from "./source.js";
import { type Spot, spotsIn } from "./spots.js";
import { hasError } from "./tree.js";

/** Raise this when facts, or how they are read, change. */
const FORMAT = 1;
const BATCH = 200;

export interface Facts {
  readonly spots?: readonly Spot[];
  readonly module?: Module;
  readonly prints?: readonly number[];
  readonly page?: Page;
  /** Why its code was left alone. */
  readonly problem?: string;
}

/** The parser is asked only about a file whose brackets do not pair up. */
async function isBroken({ code, text, file }: Source): Promise<boolean> {
  let depth = 0;
  for (let at = 0; at < code.length; at++) {
    const unit = code.charCodeAt(at);
    depth += unit === 40 || unit === 123 || unit === 91 ? 1 : unit === 41 || unit === 125 || unit === 93 ? -1 : 0;
  }
  const tree = depth === 0 ? undefined : await parseSyntax(text, file.language);
  return tree !== undefined && (tree === null || hasError(tree));
}

async function read(source: Source, isInstructions: boolean): Promise<Facts> {
  const { family, file, text } = source;
  const module = /javascript|python|go/.test(family) ? moduleOf(source) : undefined;
  if (file.role === "vendored") return { module };
  const spots = spotsIn(source);
  if (isInstructions || /\.(md|markdown)$/i.test(file.path))
    return { spots, page: (await import("./markdown.js")).pageOf(text, isInstructions) };
  if (file.role !== "source" || family === "text")
    return { spots: spots.length > 0 ? spots : undefined, module: family === "javascript" ? module : undefined };
  // A preprocessor may leave brackets unpaired.
  if (family === "c" || !(await isBroken(source))) return { spots, module, prints: printsOf(source) };
  const sure = spots.filter(({ rule }) => rule === "conflict-marker");
  return { spots: sure, module: module && { ...module, offers: [], runs: true }, problem: "it does not parse" };
}

function load(path: string): Record<string, Facts | undefined> {
  try {
    return Object(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return {};
  }
}

/** One for each of the view's files. `slot` names the cache, of which there is one for each worktree. */
export async function factsOf(
  workspace: Workspace,
  view: IndexView,
  slot: string,
  instructions: RegExp,
  onProgress?: (done: number, total: number) => void,
): Promise<Facts[]> {
  const path = join(ensureDataFolder(workspace, "scan"), `facts-${FORMAT}-${slot}.json`);
  const known = load(path);
  const keyOf = ({ oid, path }: IndexedFile): string => `${oid.slice(0, 16)} ${path}`;
  const unseen = view.files.filter((file) => !known[keyOf(file)]);
  const suspects: Suspect[][] = [];
  for (let done = 0; done < unseen.length; done += BATCH) {
    onProgress?.(done, unseen.length);
    const files = unseen.slice(done, done + BATCH);
    const texts = await view.texts(files);
    for (const [at, file] of files.entries()) {
      const text = texts[at];
      if (typeof text !== "string") continue;
      const source = new Source(file, text);
      known[keyOf(file)] = await read(source, instructions.test(file.path));
      if (file.role !== "vendored") suspects.push(suspectsIn(source));
    }
  }
  for (const { path, ...spot } of await secretsAmong(suspects.flat())) {
    const [key = ""] = unseen.flatMap((file) => (file.path === path ? keyOf(file) : []));
    known[key] = { ...known[key], spots: [...(known[key]?.spots ?? []), spot] };
  }
  if (unseen.length > 0) {
    // Those of other trees stay until they outnumber these, since a commit and the working tree are often scanned in turn.
    const kept =
      Object.keys(known).length > 1.5 * view.files.length
        ? Object.fromEntries(view.files.map((file) => [keyOf(file), known[keyOf(file)]]))
        : known;
    writeWhole(path, JSON.stringify(kept));
  }
  return view.files.map((file) => known[keyOf(file)] ?? { problem: "it changed while it was being read" });
}
