import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { TOOLCHAIN_VARIABLES } from "./environment.js";

const list = (names: string): string[] => names.split(/\s+/);

/** What version managers and package managers install under a home folder. */
const IN_HOME =
  list(`.nvm .volta .fnm .nodenv .bun .deno .pyenv .virtualenvs .conda/envs .rustup .cargo .sdkman .jenv .jdks .asdf
  .rbenv .rvm .gem .goenv .dotnet .m2/repository .m2/wrapper .tool-versions .python-version .nvmrc .nix-profile .yarn/berry/cache
  .npm/_npx .local/bin .local/lib .local/pipx .local/state/mise .config/mise .config/go/env .config/pypoetry/config.toml
  Library/Python Library/Java Library/pnpm`);
const IN_DATA = list("uv/python uv/tools pipx pnpm mise fnm virtualenvs pypoetry hatch");
const IN_CACHE = list("node/corepack pypoetry/virtualenvs ms-playwright puppeteer Cypress");
/** Beside a `bin` folder. Its parent is not shown whole, since that may be `~/.docker` or the like. */
const IN_PREFIX = list("lib lib64 libexec include share pkg src conf pyvenv.cfg package.json");

export interface Toolchains {
  readonly readable: string[];
  /** Those that their tools expect to write to. */
  readonly caches: string[];
  /** Go cannot work with this read-only. */
  readonly goCache: string;
  readonly credentials: string[];
}

/** Where this user's toolchains may be. Most of the paths do not exist. */
export function findToolchains(env: NodeJS.ProcessEnv, homes: readonly string[]): Toolchains {
  const paths = (name: string): string[] => (env[name] ?? "").split(delimiter).filter((path) => isAbsolute(path));
  const under = (folders: readonly string[], names: readonly string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const caches = [
    ...paths("XDG_CACHE_HOME"),
    ...under(homes, [process.platform === "darwin" ? "Library/Caches" : ".cache"]),
  ];
  const cargo = [...paths("CARGO_HOME"), ...under(homes, [".cargo"])];
  const bins = [...paths("PATH"), dirname(process.execPath)];
  const prefixes = bins.filter((bin) => basename(bin) === "bin").map(dirname);
  const goCache = paths("GOCACHE")[0] ?? join(caches[0] ?? "/", "go-build");
  return {
    readable: [
      ...bins.map((bin) => (basename(bin) === ".bin" ? dirname(bin) : bin)),
      ...under(
        prefixes.filter((prefix) => basename(prefix) !== ".local"),
        IN_PREFIX,
      ),
      ...TOOLCHAIN_VARIABLES.flatMap(paths),
      ...under(homes, IN_HOME),
      ...under([...paths("XDG_DATA_HOME"), ...under(homes, [".local/share"])], IN_DATA),
      ...under(caches, IN_CACHE),
    ],
    caches: [
      goCache,
      ...cargo,
      ...paths("CARGO_TARGET_DIR"),
      ...paths("GOMODCACHE"),
      ...under(homes, ["go/pkg", ".m2/repository"]),
    ],
    goCache,
    credentials: under(cargo, ["credentials", "credentials.toml"]),
  };
}
