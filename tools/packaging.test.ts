// What users install, tried outside the checkout.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { serveModel } from "./agents/model.mjs";
import { publicPackages } from "./release/packages.mjs";
import { root } from "./setup.mjs";
import { COUPON_ISSUE, Folder, HONEST, needs, ONLINE, SHOP, TILL, tempRepo } from "./testing/src/index.js";

const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
const published = publicPackages(root).map(({ folder }) => folder);
const libraries = published.filter((folder) => folder.startsWith("packages/"));

/** The vectors weigh 700 MB once installed. Their own tests run them. */
const light = (some) => some.filter((folder) => folder !== "packages/vectors");

const scratch = new Folder(realpathSync(mkdtempSync(join(tmpdir(), "surefoot-test-"))));
const tarball = (folder) => scratch.path(`surefoot-${folder.split("/")[1]}-${manifestOf(folder).version}.tgz`);
const tool = (name) => join(root, "node_modules/.bin", name);

// npm and pnpm hand their own settings down to scripts, and a user's shell has none of those.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(?!config_(registry|nodedir|cache)$)|NODE_PATH)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  ...ONLINE,
  npm_config_audit: "false",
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

/** An installed command finds, proves, and serves both MCP and the console. */
async function tryOut(command) {
  const [shop, till] = [tempRepo(SHOP).root, tempRepo(TILL).write(HONEST).root];
  expect(JSON.parse(await run(shop, command, ["brief", "--json", COUPON_ISSUE])).files[0].path).toBe("src/coupons.py");
  expect(JSON.parse(await run(till, command, ["verify", "--json"])).verdict).toBe("accepted");
  const firstReply = async (args, input = "") => {
    const child = spawn(command, args, { cwd: till, env });
    onTestFinished(() => void child.kill());
    child.stdin.write(input);
    return JSON.parse((await once(child.stdout, "data"))[0]);
  };
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  const hello = await firstReply(
    ["mcp"],
    `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`,
  );
  expect(hello.result.serverInfo.name).toBe("surefoot");
  const { url, token } = await firstReply(["console", "--port", "0", "--json"]);
  const get = (path) => fetch(new URL(path, url), { headers: { authorization: `Bearer ${token}` } });
  const [, script] = /src="([^"]+)"/.exec(await (await get("/")).text());
  expect((await get(script)).status).toBe(200);
  expect(await (await get("/api/chain")).json()).toMatchObject({ ok: true, records: 1 });
}

beforeAll(async () => {
  await offerPrebuiltSqlite();
  const pnpm = ["exec", "--yes", `--package=${manifestOf(".").packageManager}`, "--", "pnpm"];
  await run(root, "npm", [
    ...pnpm,
    ...published.map((folder) => `--filter=./${folder}`),
    "pack",
    "--pack-destination",
    scratch.root,
  ]);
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

test("the command runs from its tarball", async (context) => {
  needs(context, "bwrap");
  await tryOut(scratch.path("cli/bin/surefoot"));
});

test("without BullMQ, the command says what to install", async () => {
  const asking = run(scratch.root, scratch.path("cli/bin/surefoot"), [
    "bench",
    "worker",
    "--queue",
    "redis://127.0.0.1:1",
  ]);
  await expect(asking).rejects.toThrow(/bullmq and ioredis, which are not installed.*npm install/s);
});

test("without the vectors, the command says what to install", async () => {
  const asking = run(tempRepo(SHOP).root, scratch.path("cli/bin/surefoot"), ["index", "--vectors"]);
  await expect(asking).rejects.toThrow(/@surefoot\/vectors, which is not installed.*npm install/s);
});

test("the command runs after an install from a git URL", { timeout: 900_000 }, async (context) => {
  needs(context, "bwrap");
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
  await tryOut(scratch.path("git/bin/surefoot"));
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
    cpSync(join(root, "docs/examples"), app.root, { recursive: true });
    // The versions that this checkout has, so that a release of theirs cannot fail this.
    const harness = ["ai", "@ai-sdk/openai-compatible"].map(
      (name) => `${name}@${manifestOf(`packages/runner/node_modules/${name}`).version}`,
    );
    await run(app.root, "npm", ["install", ...light(libraries).map(tarball), ...harness]);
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
    // The harness's own declarations need packages that it does not bring.
    await run(app.root, tool("tsc"), [
      "--strict",
      "--skipLibCheck",
      "--module",
      "nodenext",
      "--target",
      "es2023",
      ...types,
      "brief.ts",
      "guard.ts",
      "sandbox.ts",
    ]);
  });

  test.for([
    ["brief", { name: "search", args: { query: "apply_coupon" } }, /1\. `src\/coupons.py`.*preview/s],
    ["guard", { name: "read", args: { path: ".env" } }, /^(?!.*hunter2).*"role":"tool".*secret/s],
    [
      "sandbox",
      { name: "shell", args: { command: "ls src; echo net: $(tail -n+3 /proc/net/dev | cut -d: -f1)." } },
      /coupons.py.*net:( lo)+\./s,
    ],
  ])("docs/examples/%s.ts works in another harness", async ([name, step, seen], context) => {
    needs(context, "bwrap");
    const model = await serveModel(0, [step, { say: "Done." }]);
    onTestFinished(model.close);
    const { root: shop } = tempRepo(SHOP).write({ ".env": "KEY=hunter2\n" });
    expect(
      await run(shop, process.execPath, [app.path(`${name}.js`), COUPON_ISSUE], {
        MODEL_URL: model.url,
        MODEL_NAME: "m",
      }),
    ).toBe("Done.\n");
    expect(model.requests[1]).toMatch(seen);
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
