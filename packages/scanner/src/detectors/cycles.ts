import type { IndexedFile } from "@surefoot/indexer";
import { familyOf } from "../facts/source.js";
import type { Draft } from "../finding.js";
import type { Survey } from "../survey.js";
import { takesByTarget } from "./packages.js";

type Edges = Map<IndexedFile, number>;

/** What a file imports while it loads, with the line that does so. */
function edgesOf(survey: Survey, file: IndexedFile): Edges {
  if (familyOf(file) === "javascript")
    return new Map(
      takesByTarget(survey, file).flatMap(([target, takes]) =>
        (takes.length === 1 || takes[0]?.specifier.startsWith(".") ? takes : []).flatMap(({ when, line }) =>
          when === "load" ? [[target, line] as const] : [],
        ),
      ),
    );
  // A package's `__init__` is never matched: passing on its modules' names is how Python is written.
  const takes = survey.of(file).module?.takes ?? [];
  const folders = file.path.split("/");
  const endings = takes.map(({ specifier, names }) => {
    const dots = specifier.search(/[^.]|$/);
    const path = [
      "",
      ...(dots > 0 ? folders.slice(0, -dots) : []),
      ...specifier.slice(dots).split(".").filter(Boolean),
    ].join("/");
    return [path, ...(names ?? []).map((name) => `${path}/${name}`)];
  });
  return new Map(
    survey.imports(file).flatMap((target) => {
      const path = `/${target.path.slice(0, -".py".length)}`;
      const take = takes[endings.findIndex((own) => own.some((ending) => ending && path.endsWith(ending)))];
      return take ? [[target, take.line] as const] : [];
    }),
  );
}

/** One finding for each knot of files, which shows its shortest way round from its first. */
export function importCycles(survey: Survey): Draft[] {
  const files = survey.view.files.filter(
    (file) => file.role === "source" && /javascript|python/.test(familyOf(file)) && !file.path.endsWith(".d.ts"),
  );
  const forward = new Map(files.map((file) => [file, edgesOf(survey, file)]));
  const backward = new Map(files.map((file) => [file, [] as IndexedFile[]]));
  for (const [file, edges] of forward) for (const target of edges.keys()) backward.get(target)?.push(file);
  const [drafts, knotted] = [[] as Draft[], new Set<IndexedFile>()];
  for (const start of withoutLooseEnds(forward, backward)) {
    if (knotted.has(start)) continue;
    const before = reached(start, (file) => forward.get(file)?.keys() ?? []);
    if (!before.has(start)) continue;
    const knot = [...reached(start, (file) => backward.get(file) ?? []).keys()].filter((file) => before.has(file));
    for (const file of knot) knotted.add(file);
    const round = [start];
    for (let file = before.get(start); file && file !== start; file = before.get(file)) round.splice(1, 0, file);
    const [first, ...related] = round.map((file, at) => ({
      path: file.path,
      line: forward.get(file)?.get(round[at + 1] ?? start) ?? 1,
    }));
    const more = knot.length > round.length ? ` In all, ${knot.length} files load each other.` : "";
    if (first)
      drafts.push({
        rule: "import-cycle",
        ...first,
        related,
        anchor: "",
        message: `It imports itself through ${related.map(({ path }) => path).join(", ")}.${more}`,
      });
  }
  return drafts;
}

/** Drops each file that imports none of those that are left, which leaves few. */
function withoutLooseEnds(forward: Map<IndexedFile, Edges>, backward: Map<IndexedFile, IndexedFile[]>): IndexedFile[] {
  const counts = new Map(
    [...forward].map(([file, edges]) => [file, [...edges.keys()].filter((target) => forward.has(target)).length]),
  );
  const ends = [...counts].flatMap(([file, count]) => (count === 0 ? file : []));
  for (const end of ends)
    for (const file of backward.get(end) ?? [])
      if (counts.set(file, (counts.get(file) ?? 0) - 1).get(file) === 0) ends.push(file);
  return [...counts].flatMap(([file, count]) => (count > 0 ? file : []));
}

/** Each file that can be reached, with the one before it on a shortest way. */
function reached(
  start: IndexedFile,
  next: (file: IndexedFile) => Iterable<IndexedFile>,
): Map<IndexedFile, IndexedFile> {
  const [before, queue] = [new Map<IndexedFile, IndexedFile>(), [start]];
  for (const file of queue)
    for (const target of next(file)) if (!before.has(target) && before.set(target, file)) queue.push(target);
  return before;
}
