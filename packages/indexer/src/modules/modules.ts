import type { Import } from "../syntax/imports.js";
import { type Family, familyOf, languageOf } from "../syntax/languages.js";
import { cModules, csharpModules, javaModules, phpModules, rubyModules } from "./by-ending.js";
import { goModules } from "./go.js";
import { type Module, type ModuleRules, OUTSIDE, type Project, type Resolution } from "./project.js";
import { pythonModules } from "./python.js";

const RULES: Record<Exclude<Family, "text">, (project: Project) => ModuleRules | Promise<ModuleRules>> = {
  javascript: async (project) => (await import("./javascript.js")).javascriptModules(project),
  python: pythonModules,
  go: goModules,
  rust: async (project) => (await import("./rust.js")).rustModules(project),
  java: javaModules,
  c: cModules,
  csharp: csharpModules,
  ruby: rubyModules,
  php: phpModules,
};

/** Resolves imports as each language does. `from` is the path of the file that is asking. */
export interface Modules {
  resolve(from: string, specifier: string): Resolution;
  child(module: Module, name: string, from: string): Module | undefined;
  /** The project's files that an import brings in, or `undefined` if it leads nowhere. */
  filesOf(from: string, written: Import): readonly string[] | undefined;
}

export async function openModules(project: Project, families: ReadonlySet<Family>): Promise<Modules> {
  const rules = new Map<Family, ModuleRules>();
  for (const family of families) if (family !== "text") rules.set(family, await RULES[family](project));
  const rulesOf = (path: string): ModuleRules | undefined => rules.get(familyOf(languageOf(path)));
  return {
    resolve: (from, specifier) => rulesOf(from)?.resolve(from, specifier),
    child: (module, name, from) => rulesOf(from)?.child?.(module, name, from),
    filesOf(from, { specifier, names = [] }) {
      const own = rulesOf(from);
      const module = own?.resolve(from, specifier);
      if (module === undefined || module === OUTSIDE) return module && [];
      const children = names.map((name) => own?.child?.(module, name, from));
      const meant = names.length > 0 && children.every(Boolean) ? children : [module, ...children];
      return meant.flatMap((one) => (one?.endsWith("/") ? (own?.filesIn?.(one) ?? []) : (one ?? [])));
    },
  };
}
