// Languages whose search path only the build knows. An import means the nearest file whose path ends as it does.
import { posix } from "node:path";
import { folderOf, type Module, type ModuleRules, nameOf, nearest, OUTSIDE, type Project } from "./project.js";

function endingWith(paths: Iterable<string>): (ending: string) => string[] {
  const byName = new Map<string, string[]>();
  for (const path of paths) if (!byName.get(nameOf(path))?.push(path)) byName.set(nameOf(path), [path]);
  return (ending) => byName.get(nameOf(ending))?.filter((path) => `/${path}`.endsWith(`/${ending}`)) ?? [];
}

/** Finds a file from the importer's own folder, or else anywhere. */
function finder({ paths }: Project): (from: string, path: string) => Module | undefined {
  const files = endingWith(paths);
  return (from, path) => {
    const beside = posix.join(folderOf(from), path);
    return paths.has(beside) ? beside : nearest(from, files(path));
  };
}

/** A package is named by its path below a source root, since the main and the test roots share it. */
export function javaModules({ paths, folders }: Project): ModuleRules {
  const [files, packages] = [endingWith(paths), endingWith(folders.keys())];
  const filesIn = (module: Module): string[] =>
    packages(folderOf(module)).flatMap((folder) => folders.get(folder)?.filter((path) => path.endsWith(".java")) ?? []);
  return {
    filesIn,
    child(module, name, from) {
      if (!module.endsWith("/")) return undefined;
      const found = files(`${module}${name}.java`.replace(/^\//, ""));
      return nearest(from, module === "/" ? found.filter((path) => folderOf(path) === folderOf(from)) : found);
    },
    resolve(from, specifier) {
      const parts = specifier.split(".");
      const type = parts.findIndex((part) => /^\p{Lu}/u.test(part));
      const module = `${parts.slice(0, type < 0 ? undefined : type).join("/")}/`;
      if (module !== "/" && filesIn(module).length === 0) return OUTSIDE;
      return type < 0 ? module : nearest(from, files(`${module}${parts[type]}.java`));
    },
  };
}

export function cModules(project: Project): ModuleRules {
  const find = finder(project);
  return {
    resolve(from, specifier) {
      const path = specifier.slice(1, -1);
      if (specifier.startsWith('"')) return find(from, path);
      // `<time.h>` is the system's, even if the project has a file of that name.
      const found = find("", path);
      return found && (path.includes("/") || /(^|\/)include\/[^/]+$/.test(found)) ? found : OUTSIDE;
    },
  };
}

export function rubyModules(project: Project): ModuleRules {
  const find = finder(project);
  return {
    resolve(from, specifier) {
      const path = specifier.replace(/(\.rb)?$/, ".rb");
      if (path.startsWith(".")) return find(from, path);
      const found = find("", `lib/${path}`) ?? find(from, path);
      const isOnPath = found?.endsWith(`lib/${path}`) || path.includes("/") || from.startsWith(folderOf(found ?? ""));
      return found && found !== from && isOnPath ? found : OUTSIDE;
    },
  };
}

export function phpModules(project: Project): ModuleRules {
  const find = finder(project);
  return {
    resolve(from, specifier) {
      if (specifier.endsWith(".php")) return find(from, specifier);
      // PSR-4 maps the first parts of a namespace to a folder of any name.
      const parts = specifier.split("\\").filter(Boolean);
      const endings = parts.slice(0, -1).map((_, at) => `${parts.slice(at).join("/")}.php`);
      const inRoot = parts.length > 1 ? ["src", "app", "lib"].map((root) => `${root}/${parts.at(-1)}.php`) : [];
      return (
        endings.map((ending) => find(from, ending)).find(Boolean) ??
        inRoot.find((path) => project.paths.has(path)) ??
        OUTSIDE
      );
    },
  };
}

/** By convention, a namespace is its project's folder followed by the folders within. */
export function csharpModules({ folders }: Project): ModuleRules {
  const filesIn = (module: Module): string[] =>
    folders.get(folderOf(module))?.filter((path) => path.endsWith(".cs")) ?? [];
  const namespaces = [...folders.keys()].filter((folder) => filesIn(`${folder}/`).length > 0);
  return {
    filesIn,
    resolve(from, specifier) {
      const found = namespaces.filter((folder) => `.${folder.replaceAll("/", ".")}`.endsWith(`.${specifier}`));
      return found.length > 0 ? `${nearest(from, found)}/` : OUTSIDE;
    },
  };
}
