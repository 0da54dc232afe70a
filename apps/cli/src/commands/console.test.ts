import { readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { needs, tempFolder, WITHOUT_HALVES } from "@surefoot/testing";
import { expect, test } from "vitest";
import { serving } from "../../test/console.js";
import { FIX, TITLE, workshop } from "../../test/work.js";

const Database = createRequire(import.meta.url)("better-sqlite3");

test("without the token, from another host or origin, or with .. in the path, there is no data", async () => {
  const shop = workshop();
  await shop.create();
  const { raw, bearer, token, port } = await serving(shop);
  const refusals = [
    [401, "/api/tasks"],
    [401, "/api/nothing/here"],
    [401, `/api/tasks?token=${token}`],
    [401, "/api/tasks", { authorization: `Bearer ${token.slice(1)}` }],
    [403, "/api/tasks", { ...bearer, host: `example.com:${port}` }],
    [403, "/api/tasks", { ...bearer, host: `localhost.example.com:${port}` }],
    [403, "/api/tasks", { ...bearer, origin: "http://127.0.0.1:1" }],
    [403, "/api/tasks", { ...bearer, origin: "null" }],
    [403, "/healthz", { host: "example.com" }],
    [404, "/assets/../api/tasks", bearer],
    [404, "/assets/../../surefoot.cjs", bearer],
    [404, "/api/constructor", bearer],
    [404, "/api/timeline?id=../../t-1", bearer],
    [404, "/api/benchmark?id=../../hooks/failures", bearer],
    [400, "/api/tasks?from=-1", bearer],
    [405, "/api/tasks", bearer, "DELETE"],
  ];
  for (const [status, ...request] of refusals) {
    const response = await raw(...request);
    expect([response.status, Object.keys(JSON.parse(response.body))], request[0]).toEqual([status, ["error"]]);
  }
  expect(await raw("/assets/%2e%2E/api/tasks", bearer)).toMatchObject({ status: 400, body: "" });
  expect((await raw("/api/tasks", bearer)).body).toContain(TITLE);
  for (const path of ["/healthz", "/readyz"])
    expect(await raw(path)).toMatchObject({ status: 200, body: '{"ok":true}' });
  const { headers, body } = await raw("/tasks/t-1");
  expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self'; style-src 'self';/);
  expect(body).not.toContain(token);
});

test("a port in use is named, and Ctrl-C ends it in good order", async () => {
  const shop = workshop();
  const { port, stop } = await serving(shop);
  const data = tempFolder().path("not yet");
  const { status, stderr } = await shop.cli.run(["console", "--port", `${port}`, "--data", data]);
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`has no data for this repository yet.*Port ${port} is in use.*--port 0`, "s"));
  expect(await stop("SIGINT")).toBe(0);
});

test("it follows a data folder that is removed, and a journal that is restored", async () => {
  const shop = workshop();
  const { cli, desk } = shop;
  const { api } = await serving(shop);
  await shop.create();
  await cli.run(["backup", desk.path("one")]);
  await shop.create();
  expect((await api("tasks")).total).toBe(2);
  await cli.run(["restore", desk.path("one"), "--apply"]);
  expect((await api("tasks")).total).toBe(1);
  rmSync(cli.data, { recursive: true });
  expect((await api("tasks")).total).toBe(0);
  await shop.create();
  expect((await api("tasks")).total).toBe(1);
});

test("a run shows as running until its process dies", async (context) => {
  needs(context, "bwrap");
  const shop = workshop();
  const { api } = await serving(shop);
  const { child } = shop.start(["task", "run", await shop.create(), ...shop.worker('touch "$DESK/began"; sleep 300')]);
  await shop.sees("began");
  expect((await api("overview")).active).toMatchObject([{ id: "t-1", state: "running" }]);
  child.kill("SIGKILL");
  await expect
    .poll(async () => (await api("overview")).waiting, { timeout: 60_000 })
    .toMatchObject([{ state: "interrupted" }]);
});

test("a task is proved only for its present tree, shows no secret, and not once its record is changed", async (context) => {
  needs(context, "bwrap");
  const shop = workshop();
  const { cli, repo } = shop;
  const { api } = await serving(shop);
  await cli.run(["task", "start", "--title", TITLE]);
  await cli.shell(`${FIX}; surefoot verify`);
  expect(await api("task?id=t-1")).toMatchObject({ proved: true, stale: false });
  expect(await cli.json("status")).toMatchObject({
    tree: { proved: true, uncommitted: 1 },
    tasks: [{ id: "t-1" }],
    gates: [],
  });

  repo.write({ id_rsa: "first-secret\n", "settings é.ini": "password = second-secret\n" });
  const seen = await api("task?id=t-1");
  expect(seen).toMatchObject({ proved: false, stale: true });
  expect(seen.change.files).toMatchObject([
    { path: "id_rsa", withheld: "secret" },
    { path: "settings é.ini", added: 1 },
    { path: "src/till.js" },
  ]);
  expect(JSON.stringify(seen)).not.toContain("-secret");
  expect((await cli.run(["status"])).stdout).toMatch(/^Verdict +stale: accepted for/m);

  expect(await api("chain")).toMatchObject({ ok: true });
  const [id] = readdirSync(`${cli.data}/repositories`);
  const journal = new Database(`${cli.data}/repositories/${id}/journal/journal.db`);
  journal
    .exec(
      "drop trigger entriesAreNotChanged; update entries set data = replace(data, 'eyJ', 'eyK') where kind = 'evidence'",
    )
    .close();
  expect(await api("chain")).toMatchObject({ ok: false });
  expect((await api("task?id=t-1")).error.code).toBe("CHAIN_BROKEN");
});

test("status trusts no verdict once a record is gone from the chain", async (context) => {
  needs(context, "bwrap");
  const { cli } = workshop();
  await cli.shell(`surefoot verify; ${FIX}; surefoot verify`);
  const [id] = readdirSync(`${cli.data}/repositories`);
  const journal = new Database(`${cli.data}/repositories/${id}/journal/journal.db`);
  for (const name of journal.prepare("select name from sqlite_master where type = 'trigger'").pluck().all())
    journal.exec(`drop trigger "${name}"`);
  journal.exec("delete from entries where seq = (select min(seq) from entries where kind = 'evidence')").close();
  expect(await cli.json("status")).toMatchObject({ tree: { proved: false }, chain: { ok: false } });
});

test("a verdict on no change says so, and a bad config hides only what it sets", async (context) => {
  needs(context, "bwrap");
  const shop = workshop();
  const { cli, repo } = shop;
  const { api } = await serving(shop);
  await cli.shell(FIX);
  repo.git("commit", "-am", "Fix");
  await cli.run(["verify"]);
  expect((await cli.run(["status"])).stdout).toMatch(/^Verdict +accepted, but it examined no change/m);
  repo.write({ ".surefoot/config.yaml": "run: [" });
  expect(await api("overview")).toMatchObject({
    verdicts: [{ caveat: "it examined no change" }],
    day: { problem: expect.stringContaining("config.yaml") },
  });
  expect((await cli.run(["status"])).stdout).toMatch(/^Index +not known.*config.yaml/m);
});

test("tasks that share a gate are each shown, and wait until their branches are applied", async (context) => {
  needs(context, "bwrap");
  const shop = workshop();
  const { cli, desk } = shop;
  const { api } = await serving(shop);
  desk.write(WITHOUT_HALVES);
  const drop = `cp -r "$DESK/test" .`;
  for (const script of [drop, `${drop}; touch more`])
    await cli.run(["task", "run", await shop.create(), ...shop.worker(script)]);
  const [{ id }] = (await api("gates")).rows;
  expect(await api(`gate?id=${id}&task=t-1`)).toMatchObject({ task: { id: "t-1" }, others: ["t-2"] });
  await cli.run(["gate", "approve", id]);
  expect((await api("overview")).waiting).toMatchObject([{ state: "approved" }, { state: "approved" }]);
  await cli.run(["task", "run", "t-1"]);
  expect((await api("overview")).ready).toMatchObject([{ id: "t-1" }]);
  await cli.run(["task", "apply", "t-1"]);
  expect((await api("overview")).ready).toEqual([]);
  await cli.run(["gate", "reject", id]);
  expect(await api("task?id=t-1")).toMatchObject({ proved: false, proof: { isWithdrawn: true, approved: [] } });
  expect((await cli.run(["console", "--export", "t-1", "--out", "src/till.js"])).stderr).toContain("is no HTML file");
});

test("status --watch prints a line when something changes", async () => {
  const shop = workshop();
  const { child } = shop.start(["status", "--watch"]);
  let printed = "";
  child.stdout.on("data", (more) => (printed += more));
  const counts = () =>
    printed
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line).counts.tasks);
  await expect.poll(counts, { timeout: 60_000 }).toEqual([0]);
  await shop.create();
  await expect.poll(counts, { timeout: 60_000 }).toEqual([0, 1]);
});
