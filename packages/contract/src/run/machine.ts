// What is installed on this machine, as far as results depend on it.
import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { sandboxEnvironment } from "@surefoot/sandbox/internal";
import { digest } from "../digest.js";

const PROGRAMS = [
  "node",
  "npm",
  "pnpm",
  "yarn",
  "python3",
  "uv",
  "poetry",
  "go",
  "cargo",
  "rustc",
  "java",
  "mvn",
  "make",
  "cc",
];
/** These differ between a terminal and an agent's hook, and change no result that the programs found do not show. */
const INCIDENTAL = ["PATH", "SHELL", "USER", "LOGNAME"];

export function findProgram(name: string, env: NodeJS.ProcessEnv): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path) && statSync(path).isFile());
}

export function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The paths that a pattern gives, in which a part that ends in `*` stands for any name that starts so. */
export function expand(pattern: string): string[] {
  let paths = ["/"];
  for (const part of pattern.split("/")) {
    const names = (folder: string): string[] =>
      part.endsWith("*")
        ? entriesIn(folder).flatMap(({ name }) => (name.startsWith(part.slice(0, -1)) ? name : []))
        : [part];
    paths = paths.flatMap((folder) => names(folder).map((name) => join(folder, name)));
  }
  return paths.filter((path) => existsSync(path));
}

export function stampOf(path: string): string {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return `${path} ${stats?.size} ${stats?.ctimeMs}`;
}

/** Changes when a toolchain, or a Python package outside the project, does. It runs nothing. */
export function toolchainFingerprint(env: NodeJS.ProcessEnv, programs: readonly string[]): string {
  const home = env.HOME ?? homedir();
  const found = [...new Set([...PROGRAMS, ...programs])].flatMap((name) => findProgram(name, env) ?? []);
  const [pyenv, rustup] = [env.PYENV_ROOT ?? `${home}/.pyenv`, env.RUSTUP_HOME ?? `${home}/.rustup`];
  const prefixes = [
    ...found.filter((path) => path.endsWith("/python3")).map((path) => dirname(dirname(path))),
    ...["/usr/local", `${home}/.local`, `${pyenv}/versions/*`, `${home}/.cache/pypoetry/virtualenvs/*`],
  ];
  const sites = [
    ...prefixes
      .map((prefix) => `${prefix}/lib/python*`)
      .flatMap((lib) => [`${lib}/site-packages`, `${lib}/dist-packages`]),
  ];
  const packages = sites
    .flatMap(expand)
    .map((site) => entriesIn(site).flatMap(({ name }) => (name === "__pycache__" ? [] : name)));
  const choices = [
    `${pyenv}/version`,
    `${rustup}/settings.toml`,
    `${rustup}/toolchains/*/bin/rustc`,
    `${home}/.tool-versions`,
  ].flatMap(expand);
  const settings = Object.entries(sandboxEnvironment(env)).filter(([name]) => !INCIDENTAL.includes(name));
  // A version manager's shim is rewritten for no reason, and says nothing of what it starts.
  const stamps = found.map((path) => (path.includes("/shims/") ? path : stampOf(realpathSync.native(path))));
  return digest([process.platform, process.arch, stamps, choices.map(stampOf), packages, settings]);
}
