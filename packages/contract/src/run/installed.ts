// What the checkout has that its tree has not.
import { existsSync, lstatSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { isSecretPath } from "@surefoot/common";
import { isInside } from "@surefoot/common/internal";
import type { Workspace } from "@surefoot/workspace";
import { listIgnored } from "@surefoot/workspace/internal";
import ignore from "ignore";
import { digest } from "../digest.js";
import { isForTests, kindsSetBy } from "../exam/roles.js";
import { foldersUp } from "../paths.js";
import type { Snapshot } from "../snapshot.js";
import { entriesIn } from "./machine.js";

/** Paths are absolute, but for those in `copied` and `withheld`. */
export interface Installed {
  /** Seen through a throwaway layer. */
  readonly layers: readonly string[];
  /** Small enough to copy into the snapshot, where a build can also remove them. */
  readonly copied: readonly string[];
  /** What links lead to, outside the checkout. */
  readonly readable: readonly string[];
  readonly secrets: readonly string[];
  /** Ignored paths that checks do not see unless they declare them. */
  readonly withheld: readonly string[];
  readonly fingerprints: { readonly dependencies: string; readonly products: string };
}

const DEPENDENCIES = /(^|\/)(node_modules|vendor|\.yarn(\/(cache|unplugged|install-state\.gz))?|\.pnp\.[\w.]+)$/;
const BUILD_FOLDER =
  /(^|\/)(_?build|dist(-\w+)?|out|lib|esm?|cjs|umd|bin|types|_*gen(erated)?_*|\.(next|nuxt|svelte-kit)|[^/]+\.egg-info)$/;
const BUILT_FILE = /\.(so(\.\d+)*|dylib|pyd|node|wasm|[cm]?[jt]sx?|py|go|rs|[ch]|cpp|mo|css)$/;
const PRIVATE_NAME = /secret|credential|passw|token|local|private|settings|config|env|key/i;
/** Tools write these as they run. */
const CACHE =
  /^(__pycache__|\.(cache|vite|vite-temp|vitest|tmp|turbo|pytest_cache|mypy_cache|ruff_cache)|\.pnpm-workspace-state.*)$/;
const MAX_COPIED_FILES = 2000;
const MAX_COPIED_BYTES = 64 * 2 ** 20;

export async function findInstalled(workspace: Workspace, base: Snapshot, candidate: Snapshot): Promise<Installed> {
  const { root } = workspace;
  const ignored = ((await listIgnored(workspace)) ?? []).filter((path) => !CACHE.test(posix.basename(path)));
  const isIgnoredByBase = await ignoreRules(base);
  const survey = new Survey(root);
  const found = { layers: [] as string[], copied: [] as string[], withheld: [] as string[] };
  // A link is in the tree when the ignore rule names only folders.
  const links = candidate.paths.filter((path) => /(^|\/)(node_modules|\.?venv)$/.test(path));
  for (const listed of [...ignored, ...links]) {
    const path = listed.replace(/\/$/, "");
    const full = join(root, path);
    if (!existsSync(full)) continue;
    if (
      listed.endsWith("/") &&
      candidate.files.has(posix.join(path, "../Cargo.toml")) &&
      posix.basename(path) === "target"
    )
      found.layers.push(full);
    else if (isDependency(root, path)) {
      const real = realpathSync.native(full);
      survey.walk(real, "dependencies");
      if (lstatSync(real).isDirectory()) found.layers.push(real);
      if (!listed.endsWith("/") && !links.includes(path)) found.copied.push(path);
    } else if (isIgnoredByBase(listed) && isBuilt(listed)) {
      const { files, bytes } = survey.walk(full, "products");
      if (listed.endsWith("/") && (files > MAX_COPIED_FILES || bytes > MAX_COPIED_BYTES)) found.layers.push(full);
      else found.copied.push(path);
    } else found.withheld.push(path);
  }
  // Node also looks in each folder above.
  for (let above = dirname(root); above !== dirname(above); above = dirname(above)) {
    const modules = join(above, "node_modules");
    if (!existsSync(modules) || !base.files.has("package.json")) continue;
    found.layers.push(realpathSync.native(modules));
    survey.walk(modules, "dependencies");
  }
  const fingerprints = { dependencies: digest(survey.stamps.dependencies), products: digest(survey.stamps.products) };
  return { ...found, readable: [...survey.targets], secrets: survey.secrets, fingerprints };
}

/** The ignored paths that another checkout would need in order to build and test. A folder ends in `/`. */
export async function listInstalled(workspace: Workspace): Promise<string[]> {
  return ((await listIgnored(workspace)) ?? []).filter(
    (listed) =>
      !CACHE.test(posix.basename(listed)) &&
      (isDependency(workspace.root, listed.replace(/\/$/, "")) || isBuilt(listed)),
  );
}

function isDependency(root: string, path: string): boolean {
  return DEPENDENCIES.test(path) || existsSync(join(root, path, "pyvenv.cfg"));
}

function isBuilt(listed: string): boolean {
  if (listed.endsWith("/")) return BUILD_FOLDER.test(listed.slice(0, -1));
  return (
    BUILT_FILE.test(listed) &&
    !PRIVATE_NAME.test(posix.basename(listed)) &&
    !isForTests(listed) &&
    kindsSetBy(listed).length === 0
  );
}

/** By the base's own .gitignore files, or a change could bring in any file unseen by ignoring it. */
async function ignoreRules(base: Snapshot): Promise<(path: string) => boolean> {
  await base.load(base.paths.filter((path) => posix.basename(path) === ".gitignore"));
  const rules = new Map<string, ignore.Ignore>();
  return (path) =>
    foldersUp(posix.dirname(path)).some((folder) => {
      const own = rules.get(folder) ?? ignore({ ignorecase: false }).add(base.text(posix.join(folder, ".gitignore")));
      rules.set(folder, own);
      return own.ignores(folder === "." ? path : path.slice(folder.length + 1));
    });
}

/** Notes each file's size and time, where links lead, and which files are secret. */
class Survey {
  readonly stamps = { dependencies: "", products: "" };
  readonly targets = new Set<string>();
  readonly secrets: string[] = [];

  constructor(private readonly root: string) {}

  walk(top: string, kind: "dependencies" | "products"): { files: number; bytes: number } {
    const stamps: string[] = [];
    let bytes = 0;
    const visit = (path: string, depth: number): void => {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (!stats) return;
      // Packages have certificates and test keys of their own, further down.
      if ((kind === "products" || depth === 1) && isSecretPath(path) && stats.isFile()) this.secrets.push(path);
      else if (stats.isDirectory())
        for (const { name } of entriesIn(path)) CACHE.test(name) || visit(`${path}/${name}`, depth + 1);
      else {
        stamps.push(`${path} ${stats.size} ${stats.mtimeMs}`);
        bytes += stats.size;
        if (kind === "dependencies" && depth <= 4) this.#follow(path, stats.isSymbolicLink(), top);
      }
    };
    visit(top, 0);
    this.stamps[kind] += digest(stamps);
    return { files: stamps.length, bytes };
  }

  #follow(path: string, isLink: boolean, top: string): void {
    const named = isLink ? [path] : path.endsWith(".pth") ? (readFileSync(path, "utf8").match(/^\/.*/gm) ?? []) : [];
    for (const real of named.filter((target) => existsSync(target)).map((target) => realpathSync.native(target))) {
      // A linked package needs its neighbours, and an interpreter its library.
      const whole = /^.*?\/node_modules(?=\/)|^.*(?=\/bin\/python[\d.]*$)/.exec(real)?.[0] ?? real;
      if (!isInside(real, this.root) && !isInside(real, top) && !isSecretPath(`${real}/`)) this.targets.add(whole);
    }
  }
}
