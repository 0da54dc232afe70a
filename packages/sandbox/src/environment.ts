/** Variables that say where a toolchain is. Each path in them is made visible. */
export const TOOLCHAIN_VARIABLES =
  `NVM_DIR VOLTA_HOME FNM_DIR PNPM_HOME COREPACK_HOME NODE_PATH PLAYWRIGHT_BROWSERS_PATH
  PYENV_ROOT VIRTUAL_ENV CONDA_PREFIX PYTHONPATH PYTHONUSERBASE GOROOT GOPATH GOCACHE GOMODCACHE CARGO_HOME RUSTUP_HOME
  CARGO_TARGET_DIR JAVA_HOME M2_HOME MAVEN_HOME SDKMAN_DIR ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR LD_LIBRARY_PATH
  PKG_CONFIG_PATH SDKROOT DEVELOPER_DIR`.split(/\s+/);

const SETTINGS = `PATH HOME USER LOGNAME SHELL LANG LC_ALL LC_CTYPE TZ XDG_CACHE_HOME XDG_DATA_HOME PYENV_VERSION
  RUSTUP_TOOLCHAIN CC CXX CGO_ENABLED`.split(/\s+/);

/** The variables of `env` that a sandboxed command gets: where its toolchains are, the locale, and those in `allowed`. */
export function sandboxEnvironment(env: NodeJS.ProcessEnv, allowed: readonly string[] = []): Record<string, string> {
  const names = [...SETTINGS, ...TOOLCHAIN_VARIABLES, ...allowed];
  return Object.fromEntries(names.flatMap((name) => (env[name] === undefined ? [] : [[name, env[name]]])));
}
