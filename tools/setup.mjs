// Brings a checkout to a built state with only Node and npm. It imports no package, since none may be installed yet.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(dirname(fileURLToPath(import.meta.url)), "..");
export const cli = join(root, "apps/cli/dist/surefoot.cjs");

const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const NOT_SOURCE = /^(node_modules|dist|test|\.turbo|__snapshots__|README\.md)$|\.test\.ts$/;

export function fail(message, hint) {
  console.error(`error: ${message}\nhint: ${hint}`);
  process.exit(2);
}

/** Runs the pinned pnpm, with its output on stderr unless `stdout` says otherwise. Returns whether it succeeded. */
export function pnpm(args, stdout = 2) {
  // npm passes its settings to scripts. Those of a global install would send this one to the wrong place.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|location|omit|include|dry_run|json)$/i.test(name),
  );
  const env = {
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    ...Object.fromEntries(inherited),
    // Last, since an .npmrc may name the headers of another Node.
    ...ownHeaders(),
  };
  const command = ["exec", "--yes", "--loglevel=error", `--package=${manifest.packageManager}`, "--", "pnpm", ...args];
  return spawnSync("npm", command, { cwd: root, env, stdio: ["ignore", stdout, 2] }).status === 0;
}

/** Where no prebuilt better-sqlite3 can be fetched, Node's headers cannot be either, but most installs include them. */
function ownHeaders() {
  const prefix = join(dirname(process.execPath), "..");
  return existsSync(join(prefix, "include/node/node.h")) ? { npm_config_nodedir: prefix } : {};
}

/** Installs and builds whatever is out of date. `toPack` leaves out the vectors, and leaves better-sqlite3 uncompiled. */
export function setUp({ toPack = false } = {}) {
  const filter = toPack ? ["--filter=!@surefoot/vectors"] : [];
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Node ${process.versions.node} is too old.`, "Install Node 20.19 or later.");
  const sources = ["package.json", "tsconfig.json", "tools/tsup.mjs", ...filesIn("packages"), ...filesIn("apps")];
  const manifests = [
    "pnpm-lock.yaml",
    "pnpm-workspace.yaml",
    ...sources.filter((path) => path.endsWith("package.json")),
  ];
  const installed = `${fingerprint(manifests)}${filter}`;
  step("installed", installed, () => install(filter));
  if (!toPack) step("compiled", `${installed} ${process.versions.modules} ${process.arch}`, compile);
  step(
    "built",
    existsSync(cli) ? `${installed} ${fingerprint(sources)}` : null,
    () => build(filter),
    `${installed} ${fingerprint(sources)}`,
  );
}

function install(filter) {
  console.error("Installing dependencies.");
  // pnpm will not take over a folder that npm made.
  if (!existsSync(join(root, "node_modules/.pnpm")))
    rmSync(join(root, "node_modules"), { recursive: true, force: true });
  if (pnpm(["install", "--frozen-lockfile", "--ignore-scripts", "--config.confirm-modules-purge=false", ...filter]))
    return;
  fail(
    "The dependencies could not be installed.",
    "Check that `npm ping` reaches a registry, and read the lines above.",
  );
}

function compile() {
  const probe = 'new (require("better-sqlite3"))(":memory:")';
  const loads = () => spawnSync(process.execPath, ["-e", probe], { cwd: root }).status === 0;
  if (loads()) return;
  console.error("Setting up better-sqlite3. Where it has to be compiled, this takes a few minutes.");
  if (pnpm(["rebuild", "better-sqlite3"]) && loads()) return;
  fail(
    "better-sqlite3 could be neither downloaded nor compiled.",
    "Install make, a C++ compiler and Python: `apt-get install build-essential python3`, or `xcode-select --install`.",
  );
}

function build(filter) {
  console.error("Building.");
  if (!pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only", ...filter]))
    fail("The build failed.", "Read the lines above.");
}

/** Does `work` unless it last finished in the same `state`. */
function step(name, state, work, stateAfter = state) {
  const stamp = join(root, "node_modules", `.surefoot-${name}`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === state) return;
  work();
  writeFileSync(stamp, stateAfter);
}

function filesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`));
}

function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const path of paths) {
    const { size, mtimeMs } = statSync(join(root, path));
    hash.update(`${path} ${size} ${mtimeMs}\n`);
  }
  return hash.digest("hex");
}
