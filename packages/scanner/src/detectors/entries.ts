// The JavaScript files that something outside the repository's own imports may load.
import { posix } from "node:path";
import type { IndexedFile } from "@surefoot/indexer";
import { familyOf } from "../facts/source.js";
import type { Survey } from "../survey.js";
import { isUnder, type Package, stemOf } from "./packages.js";

/** Frameworks and tools find these by their place or their name. */
const BY_CONVENTION =
  /(^|\/)(\.[^/]+|pages|routes|public|static|assets|bin|scripts?|migrations?|seed(er)?s|functions|templates?|locales?|@types|typings)\/|^(src\/)?(app|api)\/|\.(config|conf|d|stories|setup|worker)\.\w+$|(^|\/)(\.[^/]+|\+[^/]+|(gulp|grunt|danger)file\.\w+|(page|layout|route|loading|error|not-found|middleware|instrumentation|hooks\.\w+|setup\w*|sw|service-?worker|handler)\.\w+)$/i;
const OUTPUT = /^(dist|lib|build|out|es|esm|cjs|types)(\/(esm?|cjs|types|src))?(\/|$)/;

const textsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : Object.values(Object(value)).flatMap(textsIn);

/** The sources of what a manifest names, as stems. A star stands for anything. */
function declaredBy({ json, folder }: Package): string[] {
  const named = [
    "main",
    "module",
    "browser",
    "types",
    "typings",
    "source",
    "bin",
    "exports",
    "imports",
    "svelte",
  ].flatMap((key) => textsIn(json[key]));
  const stems = named.flatMap((path) => {
    const stem = stemOf(posix.normalize(path));
    return [stem, stem.replace(OUTPUT, "src/"), stem.replace(OUTPUT, "")];
  });
  return [...stems, ".", "src", "src/main"].map((stem) => stemOf(posix.join(folder, stem)));
}

export async function entriesOf(survey: Survey, packages: readonly Package[]): Promise<Set<IndexedFile>> {
  const own = survey.view.files.filter((file) => familyOf(file) === "javascript");
  const globs = own.flatMap((file) =>
    (survey.of(file).module?.globs ?? []).map((start) =>
      start.startsWith(".")
        ? posix.join(posix.dirname(file.path), start).replace(/^\.\/?$/, "")
        : start.replace(/^[@~]?\//, "") || "\0",
    ),
  );
  const declared = new Map(packages.map((one) => [one, declaredBy(one)]));
  const isDeep = new Map(packages.map((one) => [one, allowsDeepImports(one)]));
  const entries = own.filter((file) => {
    const { path, role } = file;
    const home = packages.find(({ folder }) => isUnder(path, folder));
    const [inside, stem] = [posix.relative(`/${home?.folder ?? ""}`, `/${path}`), stemOf(path)];
    const stems = (home && declared.get(home)) ?? [".", "src", "src/main", "main"];
    const isDeclared = stems.some(
      (one) => one === stem || (one.includes("*") && path.startsWith(one.slice(0, one.indexOf("*")))),
    );
    const isComputed = globs.some((start) => path.startsWith(start) || inside.replace(/^src\//, "").startsWith(start));
    return (
      role !== "source" ||
      isDeclared ||
      isComputed ||
      (home && (isDeep.get(home) || (isOpen(home) && home.json.main && !inside.includes("/")))) ||
      BY_CONVENTION.test(inside) ||
      survey.of(file).module?.runs
    );
  });
  for (const [{ file }, deep] of isDeep)
    if (deep && file.role === "data")
      survey.blind.push({
        rule: "dead-export",
        where: file.path,
        why: "it publishes each of its modules, with no `exports` to say which are public",
      });
  return new Set(entries);
}

/** Others may import what stands beside the manifest of such a package, as in `lodash/fp`. */
const isOpen = ({ json }: Package): boolean => json.private !== true && json.exports === undefined;

/** Others may import any module of a package that says that it publishes them, unless `exports` forbids that. */
function allowsDeepImports(one: Package): boolean {
  const { json, text } = one;
  const listed = textsIn(json.files).some((path) => /^(\.?\/)?(src|lib)\b/.test(path));
  return text === "" || (isOpen(one) && listed);
}
