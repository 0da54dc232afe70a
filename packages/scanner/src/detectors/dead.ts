// Code that nothing uses. Any mention outside an import that we understand keeps it alive, in a string or a doc too.
import { posix } from "node:path";

import type { IndexedFile } from "@surefoot/indexer";
import { findWord } from "../facts/modules.js";
import { familyOf } from "../facts/source.js";
import type { Draft } from "../finding.js";
import type { Survey } from "../survey.js";
import { entriesOf } from "./entries.js";
import { isUnder, packagesOf, takesByTarget } from "./packages.js";

interface Suspect {
  readonly file: IndexedFile;
  readonly name: string;
  readonly line: number;
}

const HISTORY = /(^|\/)(change(log|s)|history|news|release)[^/]*(\/|$)/i;
/** Frameworks call these, and load those, by name. */
const PYTHON_HOOKS = /^(__\w+__|main|setup|pytest_\w+|register|ready)$/;
const PYTHON_PLACES =
  /(^|\/)(migrations|alembic|management|templatetags|scripts|bin|plugins|hooks)\/|(^|\/)(__\w+__|setup|manage|[aw]sgi|conf|settings|admin|apps|models|urls|tasks|signals|noxfile|fabfile|handler|lambda\w*|main|app)\.py$|\.pyi$/;

export async function deadCode(survey: Survey): Promise<Draft[]> {
  const own = survey.view.files.filter((file) => file.role === "source" && survey.of(file).module);
  const of = (family: string): IndexedFile[] => own.filter((file) => familyOf(file) === family);
  const parts = [
    await javascriptSuspects(survey, of("javascript")),
    pythonSuspects(survey, of("python")),
    goSuspects(survey, of("go")),
  ];
  const loaders = own.filter((file) => survey.of(file).module?.loads);
  const isSpelled = await outsideListings(survey, loaders);
  const isOther = (other: IndexedFile, { file }: Suspect): boolean => other !== file && !HISTORY.test(other.path);
  // What one JavaScript module takes from another is known, so a namesake in a third does not count.
  const names = await survey.unmentioned(
    parts.flatMap((part) => part.names).filter(({ file }) => isSpelled(file)),
    (other, one) => isOther(other, one) && !(familyOf(other) === "javascript" && familyOf(one.file) === "javascript"),
  );
  const stems = parts
    .flatMap((part) => part.files.filter(isSpelled))
    .map((file) => ({ file, line: 1, name: posix.basename(file.path.replace(/(\/index)?\.\w+$/, "")) }));
  const files = await survey.unmentioned(stems, isOther);
  return [
    ...names.map(
      ({ file, name, line }): Draft => ({
        rule: "dead-export",
        path: file.path,
        line,
        message: `Nothing uses ${name}.`,
        anchor: name,
        remedy: { kind: "declaration", name },
      }),
    ),
    ...files.map(
      ({ file }): Draft => ({
        rule: "dead-file",
        path: file.path,
        line: 1,
        message: "Nothing imports this file, or names it.",
        anchor: "",
        remedy: loaders.some((one) => familyOf(one) === familyOf(file)) ? undefined : { kind: "file" },
      }),
    ),
  ];
}

/** What lists a folder and loads modules may load any file under its own folder, or in one that it names. */
async function outsideListings(
  survey: Survey,
  loaders: readonly IndexedFile[],
): Promise<(file: IndexedFile) => boolean> {
  const listers = loaders.filter((file) => survey.of(file).module?.loads === "listed");
  const texts = await survey.texts(listers);
  for (const file of survey.view.files)
    if (listers.includes(file) || (file.role === "source" && survey.of(file).module?.globs.length))
      survey.blind.push({ rule: "dead-file", where: file.path, why: "it loads modules by computed names" });
  return (file) =>
    !listers.some(
      (one, at) =>
        familyOf(one) === familyOf(file) &&
        (isUnder(file.path, posix.dirname(one.path)) ||
          findWord(texts[at] ?? "", posix.basename(posix.dirname(file.path))) >= 0),
    );
}

const offersOf = (survey: Survey, file: IndexedFile): Suspect[] =>
  survey.of(file).module?.offers.map((offer) => ({ file, ...offer })) ?? [];
const isOrphan = (survey: Survey, file: IndexedFile): boolean =>
  survey.importers(file).length === 0 && survey.of(file).module?.hasExports === true;

async function javascriptSuspects(
  survey: Survey,
  files: readonly IndexedFile[],
): Promise<{ names: Suspect[]; files: IndexedFile[] }> {
  if (files.length === 0) return { names: [], files: [] };
  const entries = await entriesOf(survey, await packagesOf(survey, "dead-export"));
  const all = survey.view.files.filter((file) => familyOf(file) === "javascript");
  const links = new Map(all.map((file) => [file, takesByTarget(survey, file)]));
  const wanted = new Map(all.map((file) => [file, new Set<string>()]));
  const want = (file: IndexedFile, name: string): void => {
    if (wanted.get(file)?.has(name) !== false) return;
    wanted.get(file)?.add(name);
    for (const [target, takes] of links.get(file) ?? [])
      if (takes.some(({ passesAll }) => passesAll)) want(target, name);
  };
  for (const file of all) {
    if (entries.has(file) || survey.importers(file).length === 0) want(file, "*");
    for (const [target, takes] of links.get(file) ?? [])
      for (const name of takes.length === 0 ? ["*"] : takes.flatMap(({ names }) => names ?? "*")) want(target, name);
  }
  // An import that leads nowhere that we know, as through a bundler's alias, may lead to any file of that name.
  const loose = new Map<string, Set<string>>();
  for (const file of all) {
    const placed = new Set(links.get(file)?.flatMap(([, takes]) => takes));
    for (const { specifier, names } of survey.of(file).module?.takes.filter((take) => !placed.has(take)) ?? []) {
      const last = posix.basename(specifier).replace(/[.?].*/, "");
      loose.set(last, new Set([...(loose.get(last) ?? []), ...(names ?? ["*"])]));
    }
  }
  for (const file of files)
    for (const name of loose.get(posix.basename(file.path.replace(/(\/index)?\.\w+$/, ""))) ?? []) want(file, name);
  return {
    names: files
      .flatMap((file) => offersOf(survey, file))
      .filter(({ file, name }) => !wanted.get(file)?.has("*") && !wanted.get(file)?.has(name)),
    files: files.filter((file) => !entries.has(file) && isOrphan(survey, file)),
  };
}

/** In a library, whatever has no underscore is public. */
function pythonSuspects(survey: Survey, files: readonly IndexedFile[]): { names: Suspect[]; files: IndexedFile[] } {
  const homes = survey.view.files.flatMap(({ path }) =>
    /(^|\/)(pyproject\.toml|setup\.(py|cfg))$/.test(path) ? posix.dirname(path) : [],
  );
  const isPrivate = (file: IndexedFile, name: string): boolean =>
    /^_[^_]/.test(name) || !homes.some((home) => isUnder(file.path, home));
  const plain = files.filter(({ path }) => !PYTHON_PLACES.test(path));
  const names = plain.flatMap((file) => {
    const [importers, stem] = [survey.importers(file), posix.basename(file.path, ".py")];
    const isReflected = importers.some((one) => survey.of(one).module?.reflects?.includes(stem));
    return importers.length > 0 && !isReflected ? offersOf(survey, file) : [];
  });
  return {
    names: names.filter(({ file, name }) => isPrivate(file, name) && !PYTHON_HOOKS.test(name)),
    files: plain.filter((file) => {
      const isInPackage = survey.paths.has(posix.join(posix.dirname(file.path), "__init__.py"));
      return (
        isInPackage &&
        isPrivate(file, posix.basename(file.path)) &&
        isOrphan(survey, file) &&
        !survey.of(file).module?.runs
      );
    }),
  };
}

function goSuspects(survey: Survey, files: readonly IndexedFile[]): { names: Suspect[]; files: IndexedFile[] } {
  const isPrivate = ({ file, name }: Suspect): boolean => /^[a-z]/.test(name) || /(^|\/)internal\//.test(file.path);
  return {
    names: files
      .flatMap((file) => offersOf(survey, file))
      .filter((one) => isPrivate(one) && !/^(main|init|_)$/.test(one.name)),
    files: [],
  };
}
