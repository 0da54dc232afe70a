import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ExamineOptions } from "@surefoot/contract";
import type { Finding } from "@surefoot/scanner";
import { type Fixes, planFixes } from "@surefoot/scanner/fixes";
import type { Books } from "@surefoot/tasks";
import { snapshotTree } from "@surefoot/workspace";
import { findFinding, lastScan, review } from "./review.js";
import { tryFixes } from "./trial.js";

export interface Mending extends Fixes {
  /** The repository's checks were run on the fixes. */
  readonly isChecked: boolean;
}

interface FixOptions extends ExamineOptions {
  /** Default: every open finding that has a mechanical fix. */
  readonly ids: readonly string[];
  readonly apply?: boolean;
  readonly skipsChecks?: boolean;
}

/** With `apply`, the checks run on a copy first, so a fix that fails them never reaches the files. */
export async function fix(books: Books, { ids, apply, skipsChecks, ...options }: FixOptions): Promise<Mending> {
  const { workspace } = books;
  const read = async (path: string) =>
    existsSync(join(workspace.root, path)) ? readFileSync(join(workspace.root, path)) : null;
  const look = async () =>
    new Map((await review(workspace, { isQuiet: true, signal: options.signal })).findings.map((one) => [one.id, one]));
  const [now, last] = [await look(), lastScan(workspace).read() ?? []];
  // What the user saw at the last scan is what is meant, so its blob is the one that must not have changed.
  const known = [...new Map([...now.values(), ...last].map((one) => [one.id, one])).values()];
  const meant =
    ids.length > 0
      ? [...new Set(ids.map((id) => findFinding(known, id)))]
      : known.filter(({ id, remedy }) => remedy && (now.get(id)?.state ?? "open") === "open");
  const lapsed = (findings: readonly Finding[]) => findings.map((finding) => ({ finding, why: "it no longer holds" }));
  const holding = meant.flatMap(({ id, blob }) => [now.get(id) ?? []].flat().map((one) => ({ ...one, blob })));
  const planned = await planFixes(workspace, holding, read);
  const fixes = { ...planned, declined: [...lapsed(meant.filter(({ id }) => !now.has(id))), ...planned.declined] };
  if (!apply || fixes.files.length === 0) return { ...fixes, isChecked: false };

  const base = skipsChecks
    ? null
    : { commit: null, tree: await snapshotTree(workspace), why: "the files before the fixes" };
  const {
    files: cleared,
    declined: refused,
    isChecked,
  } = base ? await tryFixes(books, base, fixes, options) : { ...fixes, isChecked: false };
  // The checks may have taken minutes.
  const [still, files, declined] = [await look(), [] as Fixes["files"][number][], [...refused]];
  for (const file of cleared) {
    const { path, before, after, findings } = file;
    if (!(await read(path))?.equals(before))
      declined.push(...findings.map((finding) => ({ finding, why: "its file was edited after the scan" })));
    else if (!findings.every(({ id }) => still.has(id)))
      declined.push(...findings.map((finding) => ({ finding, why: "a finding in its file no longer holds" })));
    else {
      if (after) writeFileSync(join(workspace.root, path), after);
      else rmSync(join(workspace.root, path));
      files.push(file);
    }
  }
  lastScan(workspace).write(known);
  await review(workspace);
  return { files, declined, isChecked };
}
