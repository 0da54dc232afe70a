import { parse } from "smol-toml";
import {
  folderOf,
  foldersAbove,
  inside,
  type Module,
  type ModuleRules,
  nameOf,
  OUTSIDE,
  type Project,
} from "./project.js";

/** Cargo builds each file directly in one of these folders as a crate of its own. */
const OWN_CRATE = /(^|\/)((tests|examples|benches|src\/bin)\/[^/]+|build)\.rs$/;

export function rustModules({ paths, settings }: Project): ModuleRules {
  const existing = (...candidates: string[]): Module | undefined => candidates.find((path) => paths.has(path));
  const libraries = new Map(
    [...settings]
      .filter(([path]) => nameOf(path) === "Cargo.toml")
      .map(([path, text]) => {
        const { lib, package: own } = manifestOf(text);
        const name = String(lib?.name ?? own?.name);
        return [name.replaceAll("-", "_"), existing(inside(folderOf(path), String(lib?.path ?? "src/lib.rs")))];
      }),
  );
  const isRoot = (path: string): boolean =>
    /(^|\/)(lib|main)\.rs$/.test(path) ||
    (OWN_CRATE.test(path) && nameOf(path) !== "mod.rs" && !/(^|\/)src\/(.*\/)?tests\//.test(path));
  const ownFolder = (path: string): string =>
    isRoot(path) || nameOf(path) === "mod.rs" ? folderOf(path) : path.slice(0, -3);
  const rootIn = (folder: string): Module | undefined => existing(inside(folder, "lib.rs"), inside(folder, "main.rs"));

  function child(module: Module, name: string): Module | undefined {
    if (name === "self") return module;
    if (name === "super") {
      const folder = folderOf(ownFolder(module));
      return existing(inside(folder, "mod.rs"), `${folder}.rs`) ?? rootIn(folder);
    }
    const stem = inside(ownFolder(module), name);
    return existing(`${stem}.rs`, `${stem}/mod.rs`);
  }

  return {
    child,
    /** The innermost module of a path that is a file. What follows is an item in it. */
    resolve(from, specifier) {
      const [first = "", ...rest] = specifier.replace(/^::/, "").split("::");
      const crate = (): Module | undefined => (isRoot(from) ? from : foldersAbove(from).map(rootIn).find(Boolean));
      let module = first === "crate" ? crate() : (child(from, first) ?? libraries.get(first));
      if (!module) return first === "crate" || first === "super" ? undefined : OUTSIDE;
      for (const name of rest) {
        const inner: Module | undefined = child(module, name);
        if (!inner) break;
        module = inner;
      }
      return module;
    },
  };
}

/** One that is broken is Cargo's to complain of. */
function manifestOf(toml: string): Partial<Record<"lib" | "package", { name?: unknown; path?: unknown }>> {
  try {
    return parse(toml);
  } catch {
    return {};
  }
}
