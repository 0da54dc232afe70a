// Keeps each file's imports resolved, and resolves again only those that a change can affect.

import { openModules } from "../modules/modules.js";
import { folderOf, isSettings, nameOf, readProject } from "../modules/project.js";
import { importReader } from "../store/reads.js";
import type { Sqlite } from "../store/sqlite.js";
import type { FileRow, StoredFiles } from "../store/views.js";
import type { Import } from "../syntax/imports.js";
import { type Family, familyOf, languageOf } from "../syntax/languages.js";
import type { Observed } from "./reconcile.js";

const NOWHERE = -1;
/** Whether these exist decides where a package or a crate starts, and so what any import of their language means. */
const ROOTS = /(^|\/)(__init__\.pyi?|lib\.rs|main\.rs)$/;

/** For each of `rows`, the places of the rows that it imports. */
export async function relinkImports(
  sqlite: Sqlite,
  seen: Observed,
  rows: readonly FileRow[],
  before: StoredFiles = { settings: "", rows: [], imports: [] },
): Promise<StoredFiles["imports"]> {
  const importsOf = importReader(sqlite);
  const places = new Map(rows.map(({ path }, at) => [path, at]));
  const oldPlaces = new Map(before.rows.map(({ path }, at) => [path, at]));
  const shift = shiftBetween(before.rows, rows);
  const spelled = (blob: number): string =>
    importsOf(blob)
      .map(({ specifier, names }) => [specifier, names])
      .join(" ");

  const kept = rows.map((row): readonly number[] | undefined => {
    const family = familyOf(languageOf(row.path));
    if (row.skip || family === "text") return [];
    const at = oldPlaces.get(row.path) ?? -1;
    const [old, targets = []] = [before.rows[at], before.imports[at]];
    if (!old || old.skip || shift.families.has(family)) return undefined;
    if (old.blob !== row.blob && spelled(old.blob) !== spelled(row.blob)) return undefined;
    if (shift.names.size === 0) return targets;
    const paths = targets.map((target) => before.rows[target]?.path ?? "");
    if (targets.includes(NOWHERE) || mentions(importsOf(row.blob), paths, shift.names)) return undefined;
    return paths.map((path) => places.get(path) ?? NOWHERE);
  });
  const stale = rows.filter((_, at) => !kept[at]).map(({ path }) => familyOf(languageOf(path)));
  if (stale.length === 0) return kept.map((targets) => targets ?? []);

  const modules = await openModules(await readProject(seen, rows), new Set(stale));
  return rows.map(({ path, blob }, at) => {
    if (kept[at]) return kept[at];
    const found = importsOf(blob).flatMap((written) => modules.filesOf(path, written) ?? "");
    return [...new Set(found.map((target) => places.get(target) ?? NOWHERE))].filter((target) => target !== at);
  });
}

interface Shift {
  /** Those in which any import may now mean something else. */
  readonly families: ReadonlySet<Family>;
  /** What the files and folders that came or went are called. */
  readonly names: ReadonlySet<string>;
}

function shiftBetween(before: readonly FileRow[], after: readonly FileRow[]): Shift {
  const families = new Set<Family>();
  const names = new Set<string>();
  for (const [rows, others] of [
    [before, after],
    [after, before],
  ] as const) {
    const oids = new Map(others.map(({ path, oid }) => [path, oid]));
    for (const { path, oid } of rows) {
      if (oids.get(path) === oid) continue;
      const steered = isSettings(path);
      if (steered) families.add(steered);
      if (oids.has(path)) continue;
      if (ROOTS.test(path)) families.add(familyOf(languageOf(path)));
      for (const name of namesIn(path)) names.add(name);
      const outer = folderOf(folderOf(path));
      if (before.length > 0 && !others.some((other) => other.path.startsWith(`${folderOf(path)}/`)))
        for (const name of outer.split("/")) names.add(stemOf(name));
    }
  }
  return { families, names };
}

function mentions(imports: readonly Import[], targets: readonly string[], names: ReadonlySet<string>): boolean {
  const written = imports.flatMap(({ specifier, names = [] }) => [...specifier.split(/[./\\:"<>]/), ...names]);
  return [...written, ...targets.flatMap(namesIn)].some((name) => name && names.has(name));
}

/** A module goes by the name of its file, or of its folder where that file stands for the folder. */
function namesIn(path: string): string[] {
  const stem = stemOf(nameOf(path));
  const isFolders = /^(index|__init__|mod)$/.test(stem) || /\.(go|java|cs)$/.test(path);
  return isFolders ? [stem, stemOf(nameOf(folderOf(path)))] : [stem];
}

function stemOf(name: string): string {
  return name.split(".").find(Boolean) ?? name;
}
