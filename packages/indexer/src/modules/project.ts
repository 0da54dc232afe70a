import { sourceText } from "../facts/screen.js";
import type { FileRow } from "../store/views.js";
import type { Family } from "../syntax/languages.js";
import type { Observed } from "../update/reconcile.js";

/** What resolving imports may know of a tree: its paths, and the text of its settings. Nothing need be installed. */
export interface Project {
  readonly paths: ReadonlySet<string>;
  /** Every folder, the root being `""`, with the paths of the files directly in it. */
  readonly folders: ReadonlyMap<string, readonly string[]>;
  /** By path. */
  readonly settings: ReadonlyMap<string, string>;
}

/** A file's path, or a package's with a slash at its end. */
export type Module = string;
/** The standard library, or a dependency. */
export const OUTSIDE = Symbol("outside");
/** `undefined`: it looks like the project's own, and is not there. */
export type Resolution = Module | typeof OUTSIDE | undefined;

/** One language's way from what is written to a module. */
export interface ModuleRules {
  resolve(from: string, specifier: string): Resolution;
  /** The module of that name inside another, where modules nest. */
  child?(module: Module, name: string, from: string): Module | undefined;
  /** The files that importing a package brings in. Default: none. */
  filesIn?(module: Module): readonly string[];
}

/** The family whose imports a file steers, if it steers any. */
export function isSettings(path: string): Family | undefined {
  if (
    /(^|\/)(package|[tj]sconfig([.-][\w.-]+)?)\.json$|(^|\/)[\w.-]*(ts|typescript)-?config\/[\w.-]+\.json$/.test(path)
  )
    return "javascript";
  if (nameOf(path) === "go.mod") return "go";
  return nameOf(path) === "Cargo.toml" ? "rust" : undefined;
}

export async function readProject({ tree, entries }: Observed, rows: readonly FileRow[]): Promise<Project> {
  const wanted = new Set(rows.filter(({ path, oid }) => oid && isSettings(path)).map(({ path }) => path));
  const settings = new Map<string, string>();
  for await (const [{ path }, bytes] of tree.read(entries.filter(({ path }) => wanted.has(path))))
    if (bytes) settings.set(path, sourceText(bytes));
  return projectOf(
    rows.map(({ path }) => path),
    settings,
  );
}

export function projectOf(paths: readonly string[], settings: Project["settings"]): Project {
  const folders = new Map<string, string[]>([["", []]]);
  for (const path of paths) {
    for (let folder = folderOf(path); !folders.has(folder); folder = folderOf(folder)) folders.set(folder, []);
    folders.get(folderOf(path))?.push(path);
  }
  return { paths: new Set(paths), folders, settings };
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function inside(folder: string, name: string): string {
  return folder && name ? `${folder}/${name}` : folder || name;
}

/** The folders that hold a path, innermost first. */
export function foldersAbove(path: string): string[] {
  const folders = [folderOf(path)];
  for (let folder = folderOf(path); folder; folder = folderOf(folder)) folders.push(folderOf(folder));
  return folders;
}

/** Of some paths, the one that shares most folders with `from`, and then the shortest. */
export function nearest(from: string, paths: readonly string[]): string | undefined {
  if (paths.length < 2) return paths[0];
  const above = foldersAbove(from);
  const distance = (path: string): number => above.findIndex((folder) => !folder || path.startsWith(`${folder}/`));
  return paths.toSorted((a, b) => distance(a) - distance(b) || a.length - b.length)[0];
}
