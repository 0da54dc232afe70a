// A repository's JavaScript packages, and which of a file's import statements lead to which file.
import { posix } from "node:path";
import type { IndexedFile } from "@surefoot/indexer";
import type { Take } from "../facts/modules.js";
import type { Survey } from "../survey.js";

export interface Package {
  readonly file: IndexedFile;
  readonly folder: string;
  readonly text: string;
  readonly json: Readonly<Record<string, unknown>>;
}

export const isUnder = (path: string, folder: string): boolean => folder === "." || path.startsWith(`${folder}/`);
/** A path as an import may spell it. */
export const stemOf = (path: string): string =>
  path.replace(/(\.d)?\.[cm]?[jt]sx?$/, "").replace(/(^|\/)index$|\/$/, "") || ".";

/** The innermost first. One that does not parse has no fields, and is named. */
export async function packagesOf(survey: Survey, rule: string): Promise<Package[]> {
  const files = survey.view.files.filter(
    ({ path, role }) => posix.basename(path) === "package.json" && role !== "vendored",
  );
  const texts = await survey.texts(files);
  const packages = files.map((file, at): Package => {
    const own = { file, folder: posix.dirname(file.path), text: texts[at] ?? "" };
    try {
      return { ...own, json: Object(JSON.parse(own.text)) };
    } catch {
      if (file.role === "data") survey.blind.push({ rule, where: file.path, why: "it is not JSON" });
      return { ...own, text: "", json: {} };
    }
  });
  return packages.sort((a, b) => b.file.path.length - a.file.path.length);
}

/** Each imported file, with the statements that may lead to it. An alias may lead to any that no relative one does. */
export function takesByTarget(survey: Survey, file: IndexedFile): [IndexedFile, Take[]][] {
  const takes = survey.of(file).module?.takes ?? [];
  const spelled = takes.map(({ specifier }) =>
    specifier.startsWith(".") ? stemOf(posix.join(posix.dirname(file.path), specifier)) : null,
  );
  return survey.imports(file).map((target) => {
    const stem = stemOf(target.path);
    const relative = takes.filter((_, at) => spelled[at] === stem);
    const bare = takes.filter((_, at) => spelled[at] === null);
    const alike = bare.filter(
      ({ specifier }) => posix.basename(stemOf(specifier)) === posix.basename(stem.replace(/\/src$/, "")),
    );
    return [
      target,
      relative.length + alike.length > 0
        ? [...relative, ...alike]
        : takes.filter((_, at) => !survey.imports(file).some(({ path }) => stemOf(path) === spelled[at])),
    ];
  });
}
