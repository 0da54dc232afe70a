import { roleOf } from "../roles.js";
import {
  folderOf,
  foldersAbove,
  inside,
  type Module,
  type ModuleRules,
  nameOf,
  nearest,
  OUTSIDE,
  type Project,
} from "./project.js";

const ENDINGS = ["/__init__.py", ".py", "/__init__.pyi", ".pyi", ".pyx"];
/** Folders that projects put on the import path. */
const SOURCE_FOLDERS = ["", "src", "lib"];

export function pythonModules({ paths, folders }: Project): ModuleRules {
  const isPackage = (folder: string): boolean => paths.has(inside(folder, "__init__.py"));
  const withPython = new Set<string>();
  for (const [folder, files] of folders)
    if (files.some((path) => path.endsWith(".py")))
      for (const above of foldersAbove(`${folder}/`)) withPython.add(above);
  const regular = (stem: string): Module | undefined =>
    ENDINGS.map((ending) => stem + ending).find((path) => paths.has(path));
  const namespace = (folder: string): Module | undefined => (withPython.has(folder) ? `${folder}/` : undefined);
  /** The packages that the repository would install, wherever it keeps them. */
  const installed = [...withPython].filter(
    (folder) =>
      folder &&
      isPackage(folder) &&
      !foldersAbove(folder).some((above) => above && isPackage(above)) &&
      roleOf(`${folder}/__init__.py`) === "source",
  );

  function child(module: Module, name: string): Module | undefined {
    if (!/(^|\/)(__init__\.pyi?)?$/.test(module)) return undefined;
    const stem = inside(folderOf(module), name);
    return regular(stem) ?? namespace(stem);
  }

  const tops = new Map<string, Module | undefined>();
  function topModule(from: string, name: string): Module | undefined {
    const key = `${folderOf(from)}\0${name}`;
    if (!tops.has(key)) {
      const roots = foldersAbove(from).filter((folder) => !folder || !isPackage(folder));
      const stems = roots.flatMap((root) => SOURCE_FOLDERS.map((source) => inside(inside(root, source), name)));
      const elsewhere =
        nearest(
          from,
          installed.filter((folder) => nameOf(folder) === name),
        ) ?? [];
      tops.set(key, [stems, elsewhere].flat().map(regular).find(Boolean) ?? stems.map(namespace).find(Boolean));
    }
    return tops.get(key);
  }

  return {
    child,
    resolve(from, specifier) {
      const dots = specifier.search(/[^.]|$/);
      const parts = specifier.slice(dots).split(".").filter(Boolean);
      const start = foldersAbove(from)[dots - 1];
      if (dots > 0 && start === undefined) return undefined;
      const top =
        start === undefined
          ? topModule(from, parts.shift() ?? "")
          : isPackage(start)
            ? inside(start, "__init__.py")
            : `${start}/`;
      if (!top) return OUTSIDE;
      const found = parts.reduce<Module | undefined>((module, name) => module && child(module, name), top);
      // A plain folder may only share its name with a dependency, or a namespace with one.
      return found ?? (dots === 0 && top.endsWith("/") ? OUTSIDE : undefined);
    },
  };
}
