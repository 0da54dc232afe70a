// What users install, tried outside the checkout.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { root } from "./setup.mjs";
import { COUPON_ISSUE, Folder, ONLINE, SHOP, tempRepo } from "./testing/src/index.js";

const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
const folders = ["packages", "apps"].flatMap((top) => readdirSync(join(root, top)).map((name) => `${top}/${name}`));
const published = folders.filter((folder) => !manifestOf(folder).private);
const libraries = published.filter((folder) => folder.startsWith("packages/"));

/** The vectors weigh 700 MB once installed. Their own tests run them. */
const light = (some) => some.filter((folder) => folder !== "packages/vectors");

const scratch = new Folder(realpathSync(mkdtempSync(join(tmpdir(), "surefoot-test-"))));
const tarball = (folder) => scratch.path(`${folder.replace("/", "-")}.tgz`);
const tool = (name) => join(root, "node_modules/.bin", name);

// npm and pnpm hand their own settings down to scripts, and a user's shell has none of those.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(?!config_(registry|nodedir|cache)$)|NODE_PATH)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  ...ONLINE,
  SUREFOOT_DATA: scratch.path("data"),
  XDG_DATA_HOME: scratch.path("data"),
};

async function run(cwd, command, args, more = {}) {
  const failed = (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`));
  return (await promisify(execFile)(command, args, { cwd, env: { ...env, ...more } }).catch(failed)).stdout;
}

/** Compiling SQLite takes minutes, so better-sqlite3's installer is offered this checkout's build as its download. */
async function offerPrebuiltSqlite() {
  const sqlite = realpathSync(join(root, "node_modules/better-sqlite3"));
  const { version } = JSON.parse(readFileSync(`${sqlite}/package.json`, "utf8"));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await run(sqlite, "tar", ["czf", scratch.path(name), "build/Release/better_sqlite3.node"]);
  env.npm_config_better_sqlite3_local_prebuilds = scratch.root;
}

async function firstFile(command) {
  return JSON.parse(await run(tempRepo(SHOP).root, command, ["brief", "--json", COUPON_ISSUE])).files[0].path;
}

beforeAll(async () => {
  await offerPrebuiltSqlite();
  const pnpm = ["exec", "--yes", `--package=${manifestOf(".").packageManager}`, "--", "pnpm"];
  for (const folder of published) await run(join(root, folder), "npm", [...pnpm, "pack", "--out", tarball(folder)]);
  await run(scratch.root, "npm", ["install", "-g", "--prefix", scratch.path("cli"), tarball("apps/cli")]);
});
afterAll(() => rmSync(scratch.root, { recursive: true, force: true }));

test.each(published)("publint passes %s", async (folder) => {
  expect(await run(root, tool("publint"), ["--strict", tarball(folder)])).toContain("All good");
});

test.each(libraries)("attw passes %s", async (folder) => {
  const report = await run(root, tool("attw"), ["--profile", "esm-only", "--format", "json", tarball(folder)]);
  expect(JSON.parse(report).analysis.types).toEqual({ kind: "included" });
});

test("the command runs from its tarball", async () => {
  expect(await firstFile(scratch.path("cli/bin/surefoot"))).toBe("src/coupons.py");
});

test("without the vectors, the command says what to install", async () => {
  const asking = run(tempRepo(SHOP).root, scratch.path("cli/bin/surefoot"), ["index", "--vectors"]);
  await expect(asking).rejects.toThrow(/@surefoot\/vectors, which is not installed.*npm install/s);
});

test("the command runs after an install from a git URL", { timeout: 900_000 }, async () => {
  const copy = tempRepo();
  const listed = await run(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const path of listed.split("\0"))
    if (path && existsSync(join(root, path))) cpSync(join(root, path), copy.path(path));
  copy.commit("Copy");
  // The same sources were built a moment ago, and building them again would take minutes.
  await run(
    scratch.root,
    "npm",
    ["install", "-g", "--prefix", scratch.path("git"), "--install-links", `git+file://${copy.root}`],
    { TURBO_CACHE_DIR: join(root, ".turbo/cache") },
  );
  expect(await firstFile(scratch.path("git/bin/surefoot"))).toBe("src/coupons.py");
});

describe("with only the packed libraries installed", () => {
  const app = new Folder(scratch.path("app"));
  const examples = light(published).flatMap((folder) => {
    const blocks = [...readFileSync(join(root, folder, "README.md"), "utf8").matchAll(/^```ts\n(.*?)^```/gms)];
    return blocks.map(([, code], at) => ({ folder, code, name: `${folder.split("/")[1]}-${at + 1}` }));
  });

  beforeAll(async () => {
    app.write({
      "package.json": '{ "type": "module" }',
      ...Object.fromEntries(examples.map(({ name, code }) => [`${name}.ts`, code])),
    });
    await run(app.root, "npm", ["install", ...light(libraries).map(tarball)]);
    const types = ["--typeRoots", join(root, "node_modules/@types"), "--types", "node"];
    await run(app.root, tool("tsc"), [
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2023",
      ...types,
      ...examples.map(({ name }) => `${name}.ts`),
    ]);
  });

  test("every package's README has an example", () => {
    expect([...new Set(examples.map(({ folder }) => folder))]).toEqual(light(published));
  });

  test.each(examples)("the example $name compiles and runs", async ({ name }) => {
    const repo = tempRepo(SHOP);
    repo.commit("Expire a coupon on its last day", { "src/coupons.py": SHOP["src/coupons.py"].replace("<", "<=") });
    const PATH = `${scratch.path("cli/bin")}:${env.PATH}`;
    const output = await run(repo.root, process.execPath, [app.path(`${name}.js`)], { PATH, HOME: scratch.root });
    expect(output).toMatch(name === "ranker-1" ? "1. `src/coupons.py`" : /\w/);
  });
});
