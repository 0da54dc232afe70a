// What real suites need of the sandbox.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { BROKEN, HONEST, needs, TILL, tillWith } from "@surefoot/testing";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { configured, project, withScripts } from "../../test/helpers.js";
import { needsOf } from "../policy.js";

beforeEach((context) => needs(context, "bwrap"));

const TESTS = "test/till.test.js";
const testing = (code) => tillWith(TESTS, "", `test("needs", async () => { const fs = await import("fs"); ${code} });`);
const grantingAll = async (repo, options = {}) =>
  repo.verify({ granted: needsOf((await repo.plan()).checks), ...options });

/** A server outside the sandbox, which answers each request with how many it has had. */
async function counter() {
  const paths = [];
  const server = createServer((request, response) => response.end(`${paths.push(request.url)}`)).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const { port } = server.address();
  return { paths, port, ask: (path) => `await (await fetch("http://127.0.0.1:${port}${path}")).text()` };
}

describe.each([
  ["mounted", {}],
  ["copied, as on macOS", { layout: "copy" }],
  ["unconfined", { unconfined: true }],
])("%s", (_, mode) => {
  test("a workspace link leads to the snapshot, and dependencies are left as they were", async () => {
    const repo = project({
      ...TILL,
      ...tillWith(
        TESTS,
        '"../src/till.js";',
        '"till/till.js";\n(await import("fs")).writeFileSync("node_modules/mark", "");',
      ),
    });
    mkdirSync(repo.path("node_modules"));
    symlinkSync(repo.path("src"), repo.path("node_modules/till"));
    repo.commit("Break", BROKEN);
    const seen = await repo.write(HONEST).verify({ base: "HEAD^", committed: true, ...mode });
    expect(seen).toMatchObject({ rules: ["test-broken"], isolation: mode.unconfined ? "unconfined" : "bubblewrap" });
    expect(existsSync(repo.path("node_modules/mark"))).toBe(false);
  });

  test("an editable Python install leads to the snapshot, and an installed copy is noticed", async (context) => {
    needs(context, "pytest");
    const repo = project({
      ".venv/.gitignore": "*\n",
      "pyproject.toml": "",
      "src/till/__init__.py": "rate = 2\n",
      "tests/test_rate.py": "import till\ndef test_rate(): assert till.rate == 2\n",
    });
    execFileSync("python3", ["-m", "venv", "--without-pip", "--system-site-packages", repo.path(".venv")]);
    const site = `.venv/lib/${readdirSync(repo.path(".venv/lib"))[0]}/site-packages`;
    repo.write({ [`${site}/till.pth`]: `${repo.path("src")}\n`, "src/till/__init__.py": "rate = 3\n" });
    expect((await repo.verify(mode)).tests.broken).toEqual(["tests/test_rate.py > test_rate"]);
    repo.write({
      [`${site}/till.pth`]: `import sys; sys.path.insert(0, "${repo.path(site)}")\n`,
      [`${site}/till/__init__.py`]: "rate = 2\n",
    });
    expect((await repo.verify(mode)).rules).toEqual(["wrong-code-tested"]);
  });
});

test("git works in the snapshot, with the history and none of the user's config", async () => {
  const git = (words) => `(await import("child_process")).execSync("git ${words}").toString()`;
  const repo = project({
    ...TILL,
    ...testing(`assert.match(${git("describe --tags")} + ${git("config --list --local")}, /^v1\\n$/)`),
  });
  repo.git("tag", "v1");
  repo.git("config", "http.extraHeader", "Authorization: planted");
  expect((await repo.write(HONEST).verify()).verdict).toBe("accepted");
});

test("variables, files and ports are withheld until they are granted, and the record lists them", async () => {
  const { port, ask } = await counter();
  const check = `console.log(process.env.DB_NAME, "\\x1b[31mAKIAIOSFODNN7EXAMPLE"); assert.ok(process.env.DB_NAME && fs.readFileSync(".env") && ${ask("/")})`;
  const repo = project({
    ...TILL,
    ...testing(check),
    ...configured({ verify: { env: ["DB_NAME"], files: [".env"], ports: [port] } }),
  }).write({ ".env": "A=1" });
  const env = { ...process.env, DB_NAME: "plain-looking-value" };
  expect(await repo.verify({ env })).toMatchObject({ rules: ["not-granted"], ran: [] });
  const seen = await grantingAll(repo, { env });
  expect(seen).toMatchObject({ verdict: "accepted", grants: ["env DB_NAME", "file .env", `port ${port}`] });
  const [log] = readdirSync(repo.data, { recursive: true }).filter((path) =>
    path.endsWith(`${seen.checks[0].log}.log`),
  );
  expect(readFileSync(`${repo.data}/${log}`, "utf8")).toContain("[redacted] [redacted]");
});

test("a suite gets a real PostgreSQL from one line of config", async (context) => {
  needs(context, "psql");
  const query =
    '(await import("child_process")).execSync("psql $DATABASE_URL -Atqc \'create table t as select 7; table t\'").toString()';
  const repo = project({
    ...TILL,
    ...testing(`assert.equal(${query}, "7\\n")`),
    ".surefoot/config.yaml": "verify:\n  services: [postgres]\n",
  });
  expect(await grantingAll(repo.write(HONEST))).toMatchObject({ verdict: "accepted", tests: { passed: 3 } });
});

test("any server can be a service, and one that does not start is named", async () => {
  const withService = (argv) =>
    project({
      ...TILL,
      ...testing('await fetch("http://localhost:7777")'),
      ...configured({ verify: { services: [{ argv, port: 7777 }] } }),
    });
  expect(
    (await grantingAll(withService(["node", "-e", "require('http').createServer((_, r) => r.end()).listen(7777)"])))
      .verdict,
  ).toBe("accepted");
  expect((await grantingAll(withService(["sh", "-c", "echo no disk; exit 1"]))).said).toMatch(
    /could not start a service \(no disk/,
  );
});

test.each([
  ["a failure", "process.exit(1)", {}],
  ["a timeout", "setInterval(() => {}, 99)", { timeoutSeconds: 3 }],
  ["an abort", "setInterval(() => {}, 99)", { abort: true }],
])("down runs after %s", async (_, ending, options) => {
  const { port, paths, ask } = await counter();
  const step = (path, then = "") => ["node", "--input-type=module", "-e", `${ask(path)}; ${then}`];
  const repo = project(
    configured({
      checks: [
        {
          id: "api",
          kind: "integration",
          ports: [port],
          up: step("/up"),
          argv: step("/test", ending),
          down: step("/down"),
        },
      ],
    }),
  );
  const controller = new AbortController();
  const running = grantingAll(repo, { ...options, signal: controller.signal }).catch(() => {});
  await expect.poll(() => paths, { timeout: 30_000 }).toContain("/test");
  if (options.abort) controller.abort();
  await running;
  expect(paths).toEqual(["/up", "/test", "/down"]);
});

test("a test that passes and fails on one tree is flaky, however often it is retried", async () => {
  const { port, ask } = await counter();
  const repo = project({
    ...TILL,
    ...testing(`assert.notEqual(${ask("/")}, "2")`),
    ...configured({ verify: { ports: [port] } }),
  }).write(HONEST);
  for (const fresh of [false, false, true])
    expect(await grantingAll(repo, { fresh })).toMatchObject({
      verdict: "needs-review",
      rules: ["flaky"],
      tests: { flaky: [`${TESTS} > needs`] },
    });
});

test("a submodule's files are there, and edits inside it are not passed over", async () => {
  const inner = project({ "till.js": TILL["src/till.js"] });
  const repo = project({ ...TILL, "src/till.js": 'export * from "../lib/till.js";' });
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", inner.root, "lib");
  repo.commit("Add lib");
  expect((await repo.verify()).verdict).toBe("accepted");
  expect((await repo.write({ "lib/till.js": "" }).verify()).rules).toEqual(["submodule-changed"]);
});

test("a changed package that the root's command never reaches is run, or else named", async () => {
  const inner = Object.fromEntries(Object.entries(TILL).map(([path, text]) => [`packages/b/${path}`, text]));
  const files = { ...TILL, ...withScripts({ test: `node --test ${TESTS}` }, { workspaces: ["packages/*"] }), ...inner };
  const change = { "packages/b/src/till.js": BROKEN["src/till.js"] };
  expect((await project(files).write(HONEST).verify()).checks).toMatchObject([
    { status: "passed" },
    { id: "packages/b:test", status: "not-run" },
  ]);
  expect((await project(files).write(change).verify()).said).toContain(`test-broken: packages/b/${TESTS} > halves`);
  const declared = project({ ...files, ...configured({ checks: [{ id: "test", argv: ["npm", "test"] }] }) });
  expect((await declared.write(change).verify()).rules).toEqual(["not-reached"]);
});

test("a build tool's cache is turned off, and a replay that still happens is not a run", async () => {
  const script = (test) =>
    project({ ...TILL, ...withScripts({ test }) })
      .write(BROKEN)
      .verify();
  expect((await script('[ "$TURBO_FORCE$NX_SKIP_NX_CACHE" = truetrue ] && node --test')).rules).toEqual([
    "test-broken",
  ]);
  expect((await script("printf 'till:test: cache hit, replaying logs'")).rules).toEqual(["replayed-result"]);
});
