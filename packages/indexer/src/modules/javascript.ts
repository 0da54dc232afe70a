import { isBuiltin } from "node:module";
import enhanced, { type Resolver } from "enhanced-resolve";
import { roleOf } from "../roles.js";
import {
  folderOf,
  foldersAbove,
  inside,
  type ModuleRules,
  nameOf,
  OUTSIDE,
  type Project,
  type Resolution,
} from "./project.js";
import { manifestOf, pathInProject, ROOT, virtualDisk } from "./virtual-disk.js";

const OPTIONS = {
  extensions: [".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".d.ts", ".json", ".vue"],
  extensionAlias: {
    ".js": [".ts", ".tsx", ".js", ".jsx", ".d.ts"],
    ".jsx": [".tsx", ".jsx"],
    ".mjs": [".mts", ".mjs"],
    ".cjs": [".cts", ".cjs"],
  },
  conditionNames: ["source", "import", "require", "node", "default"],
  mainFields: ["source", "module", "main", "types"],
  modules: ["/node_modules"],
  symlinks: false,
};
const DEPENDENCIES = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];

export function javascriptModules(project: Project): ModuleRules {
  const manifests = [...project.settings]
    .filter(([path]) => nameOf(path) === "package.json")
    .map(([path, text]) => ({
      folder: folderOf(path),
      role: roleOf(inside(folderOf(path), "index.js")),
      json: manifestOf(text),
    }));
  // A fixture or an example may borrow the name of a real dependency.
  const own = manifests.filter(({ role }) => role === "source").sort((a, b) => b.folder.length - a.folder.length);
  const packages = new Map(own.map(({ folder, json }) => [String(json.name), folder]));
  const declared = new Set(
    manifests.flatMap(({ json }) => DEPENDENCIES.flatMap((key) => Object.keys(Object(json[key])))),
  );
  const fileSystem = virtualDisk(project, packages);

  const resolvers = new Map<string, Resolver>();
  function attempt(config: string, folder: string, request: string): string | undefined {
    const tsconfig = config ? { configFile: `${ROOT}/${config}` } : false;
    const resolver =
      resolvers.get(config) ?? enhanced.ResolverFactory.createResolver({ ...OPTIONS, fileSystem, tsconfig });
    resolvers.set(config, resolver);
    let found: string | undefined;
    // The disk answers at once, and so does the resolver.
    resolver.resolve({}, inside(ROOT, folder), request, {}, (error, _result, details) => {
      if (!error && details?.path) found = pathInProject(project, packages, details.path);
    });
    return found;
  }

  /** The nearest folder's main config, then those beside it, such as the `tsconfig.app.json` that it refers to. */
  function configsOf(from: string): string[] {
    const within = (folder: string): string[] =>
      (project.folders.get(folder) ?? []).filter(
        (path) => /^[tj]sconfig\b/.test(nameOf(path)) && project.settings.has(path),
      );
    return foldersAbove(from)
      .flatMap((folder) => within(folder).sort((a, b) => a.length - b.length))
      .slice(0, 4);
  }

  function resolve(from: string, request: string): Resolution {
    const folder = folderOf(from);
    if (request.startsWith(".")) return attempt("", folder, request);
    if (/^[a-z]+:/.test(request)) return OUTSIDE;
    for (const config of [...configsOf(from), ""]) {
      const found = attempt(config, folder, request);
      if (found) return found;
    }
    const [name = ""] = /^(@[^/]+\/)?[^/]+/.exec(request) ?? [];
    const home = packages.get(name);
    // A bundler may name its output anything, but what it starts from is nearly always here.
    if (home !== undefined) return attempt("", home, `./src${request.slice(name.length)}`);
    return isBuiltin(request) || declared.has(name) || declared.has(`@types/${name}`) ? OUTSIDE : undefined;
  }

  const known = new Map<string, Resolution>();
  const homes = new Set([...project.settings.keys()].map(folderOf));
  return {
    resolve(from, request) {
      // A bare name means the same in all the folders that share their settings.
      const home = request.startsWith(".") ? folderOf(from) : foldersAbove(from).find((folder) => homes.has(folder));
      const key = `${home}\0${request}`;
      if (!known.has(key)) known.set(key, resolve(from, request));
      return known.get(key);
    },
  };
}
