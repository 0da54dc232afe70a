// A project as a resolver would find it on disk once it was installed and built, though it is neither.
import type { FileSystem } from "enhanced-resolve";
import { folderOf, inside, type Project } from "./project.js";

/** Where the project is on this disk. Its packages are linked into the `node_modules` above it. */
export const ROOT = "/project";

const INSTALLED = /^\/node_modules\/((?:@[^/]+\/)?[^/]+)\/?(.*)$/;
const BUILT =
  /^(.*?)(?<=^|\/)(?:dist|build|lib|out|es|esm|cjs)\/(?:(?:es|esm|cjs|mjs|types|src)\/)?(.+?)(?:\.(?:esm|cjs|module))?\.(?:[cm]?js|d\.[cm]?ts)$/;
const SOURCES = [".ts", ".tsx", ".mts", ".js", ".jsx", ".mjs"];

type Callback<T> = (error: Error | null, result?: T) => void;

/** `packages` holds the folder of each package of the workspace, by name. */
export function virtualDisk(project: Project, packages: ReadonlyMap<string, string>): FileSystem {
  const missing = Object.assign(new Error("no such file"), { code: "ENOENT" });
  const contents = new Map([...project.settings].map(([path, text]) => [path, Buffer.from(text)]));
  const empty = Buffer.from("{}");
  const manifests = new Map([...project.settings].map(([path, text]) => [path, manifestOf(text)]));
  const at = (path: string): string | undefined => pathInProject(project, packages, path);
  const disk = {
    stat(path: string, done: Callback<object>) {
      const own = at(path);
      const isFile = own !== undefined && project.paths.has(own);
      const isFolder = own === undefined ? /^\/node_modules(\/@[^/]+)?$/.test(path) : project.folders.has(own);
      if (isFile || isFolder) done(null, { isFile: () => isFile, isDirectory: () => !isFile });
      else done(missing);
    },
    /** Only tsconfigs are read this way. One that extends what is not installed should still give its own `paths`. */
    readFile: (path: string, done: Callback<Buffer>) => done(null, contents.get(at(path) ?? "") ?? empty),
    readJson(path: string, done: Callback<object>) {
      const manifest = manifests.get(at(path) ?? "");
      done(manifest ? null : missing, manifest);
    },
    readlink: (_path: string, done: Callback<string>) => done(missing),
  };
  return disk as object as FileSystem;
}

/** What a path of the virtual disk stands for. A file that a build would make stands for its source. */
export function pathInProject(
  project: Project,
  packages: ReadonlyMap<string, string>,
  path: string,
): string | undefined {
  const [, name = "", rest = ""] = INSTALLED.exec(path) ?? [];
  const folder = packages.get(name);
  const own =
    folder !== undefined
      ? inside(folder, rest)
      : `${path}/`.startsWith(`${ROOT}/`)
        ? path.slice(ROOT.length + 1)
        : undefined;
  if (own === undefined || project.paths.has(own)) return own?.replace(/\/$/, "");
  const [, home, stem] = BUILT.exec(own) ?? [];
  if (home === undefined || !project.settings.has(inside(folderOf(home), "package.json")))
    return own.replace(/\/$/, "");
  const sources = [`src/${stem}`, `source/${stem}`, `lib/${stem}`, stem, `src/${stem}/index`].flatMap((source) =>
    SOURCES.map((ending) => home + source + ending),
  );
  return sources.find((source) => project.paths.has(source)) ?? own;
}

/** What a `package.json` holds. One that is broken is its own tools' to complain of. */
export function manifestOf(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}
