import type { IndexedFile } from "@surefoot/indexer";
import type { PlaceMention } from "./query/places.js";
import { groupBy } from "./scores.js";

/** A file that a path or a module in the text may mean. */
export interface Located {
  readonly file: number;
  readonly place: PlaceMention;
  readonly kind: "path" | "frame" | "module";
  /** 1 if only this file fits. Less if others do too, or if the name fits but the folder does not. */
  readonly certainty: number;
}

interface Spelling {
  readonly file: number;
  readonly parts: readonly string[];
}

const FOLDER_AND_STEM = /(?:^|\/)(?:([^/]*)\/)?([^/.]*)[^/]*$/;
/** These files go by the name of their folder. */
const FOLDER_MODULE = /^(index|__init__|mod)$/;

/** Matches from the end, because a path in a report starts wherever the reporter installed the code. */
export function locatePlaces(places: readonly PlaceMention[], files: readonly IndexedFile[]): Located[] {
  if (places.length === 0) return [];
  const said = new Set(places.flatMap(({ parts }) => parts.flatMap((part) => part.split("."))));
  const paths: Spelling[] = [];
  files.forEach(({ index, path }) => {
    const lower = path.normalize("NFKC").toLowerCase();
    const [, folder = "", stem = ""] = FOLDER_AND_STEM.exec(lower) ?? [];
    if (said.has(stem) || (FOLDER_MODULE.test(stem) && said.has(folder)))
      paths.push({ file: index, parts: lower.split("/") });
  });
  const byName = groupBy(paths, ({ parts }) => parts.at(-1));
  const byModule = groupBy(paths.map(asModule), ({ parts }) => parts.at(-1));
  return places.flatMap((place): Located[] => {
    const name = place.parts.at(-1);
    const named = longest(byName.get(name) ?? byName.get(`${name}.md`) ?? [], ({ parts }) =>
      sharedEnd(parts, place.parts),
    );
    if (named.best.length > 0) {
      return named.best.map(({ file, parts }) => {
        const fits = named.length > 1 || place.parts.length === 1 || parts.length === 1;
        return { file, place, kind: place.isFrame ? "frame" : "path", certainty: (fits ? 1 : 0.3) / named.best.length };
      });
    }
    const dotted = place.parts.flatMap((part) => part.split("."));
    const candidates = dotted.flatMap((part, at) =>
      (byModule.get(part) ?? []).map((spelling) => ({ ...spelling, at })),
    );
    const { best, length } = longest(candidates, ({ parts, at }) => sharedEnd(parts, dotted.slice(0, at + 1)));
    return length < 2 ? [] : best.map(({ file }) => ({ file, place, kind: "module", certainty: 1 / best.length }));
  });
}

function asModule({ file, parts }: Spelling): Spelling {
  const stem = parts.at(-1)?.replace(/\..*/, "") ?? "";
  return { file, parts: FOLDER_MODULE.test(stem) ? parts.slice(0, -1) : [...parts.slice(0, -1), stem] };
}

function sharedEnd(a: readonly string[], b: readonly string[]): number {
  let shared = 0;
  while (shared < a.length && a.at(-1 - shared) === b.at(-1 - shared)) shared++;
  return shared;
}

/** The items that share the most. Of those, a file whose whole path is shared beats files that only end the same. */
function longest<T extends Spelling>(items: readonly T[], shared: (item: T) => number): { best: T[]; length: number } {
  const length = items.reduce((most, item) => Math.max(most, shared(item)), 0);
  const best = items.filter((item) => shared(item) === length);
  const whole = best.filter(({ parts }) => parts.length === Math.max(1, length));
  return { best: whole.length > 0 ? whole : best, length };
}
