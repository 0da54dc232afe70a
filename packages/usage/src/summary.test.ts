import { appendFileSync, mkdirSync, symlinkSync } from "node:fs";
import { tempFolder, tempRepo, transcript } from "@surefoot/testing";
import { openWorkspace } from "@surefoot/workspace";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { selectionOf } from "./ledger/selection.js";
import { pricer } from "./prices.js";
import { summarise } from "./summary.js";

function machine() {
  const [home, data] = [tempFolder(), tempFolder()];
  return {
    ...{ home, data },
    write: (name, text) =>
      home.write({ [`.claude/projects/p/${name}.jsonl`]: text }).path(`.claude/projects/p/${name}.jsonl`),
    async sum(by = "conversation", repo = null, since = 0) {
      const workspace = repo && (await openWorkspace(repo.root, { data: data.root }));
      return summarise(await selectionOf({ home: home.root, env: {}, data: data.root }, workspace, since), {
        by,
        price: await pricer({}),
      });
    },
  };
}
const output = (output_tokens, id = "m") => ({ id, usage: { output_tokens } });

test("three lines with one id and output counts 9, 9 and 159 are one call of 159", async () => {
  const { write, sum } = machine();
  write("a", transcript("a", "/", [output(9), output(9), output(159)]));
  expect((await sum()).totals).toMatchObject({ calls: 1, output: 159, input: 100 });
});

test("history that is replayed into a fork or a child's file counts once, for the conversation that made it", async () => {
  const { write, sum } = machine();
  write("a", transcript("a", "/", [output(50)]));
  write("a/subagents/agent-1", transcript("a", "/", [output(50), output(7, "child")]));
  write("b", transcript("b", "/", [output(0), output(5, "own")]));
  expect((await sum()).rows).toMatchObject([
    { key: "claude-code a", calls: 2, output: 57 },
    { key: "claude-code b", calls: 1, output: 5 },
  ]);
});

test("one-hour writes are priced as such, and the total says which calls it leaves out", async () => {
  const { write, sum } = machine();
  const usage = {
    input_tokens: 0,
    output_tokens: 0,
    cache_read_input_tokens: 0,
    cache_creation_input_tokens: 1e5,
    cache_creation: { ephemeral_1h_input_tokens: 1e5 },
  };
  write("a", transcript("a", "/", [{ usage }, { model: "homebrew" }]));
  expect(await sum("model")).toMatchObject({
    totals: { dollars: 1, unpriced: 1 },
    rows: [{ dollars: 1 }, { key: "homebrew", dollars: null }],
    leftOut: { unpricedModels: ["homebrew"] },
  });
});

test("a later read follows what was added, replaced and removed, and survives a damaged cache", async () => {
  const { home, data, write, sum } = machine();
  const path = write("a", transcript("a", "/", [output(9)]));
  write("b", transcript("b", "/", [output(1, "b")]));
  const seen = async () => sum().then(({ totals, reading }) => [totals.output, reading.changed]);
  expect([await seen(), await seen()]).toEqual([
    [10, 2],
    [10, 0],
  ]);
  appendFileSync(path, transcript("a", "/", [output(159), output(1, "n")]));
  expect(await seen()).toEqual([161, 1]);
  write("a", transcript("a", "/", [output(20, "x")]));
  expect(await seen()).toEqual([21, 1]);
  home.remove(".claude/projects/p/b.jsonl");
  expect(await seen()).toEqual([20, 0]);
  data.write({ "caches/usage-1.db": "Not a database. ".repeat(99) });
  expect([await seen(), await seen()]).toEqual([
    [20, 1],
    [20, 0],
  ]);
});

test("a repository's calls are those of its folders and worktrees, by any name, since the time given", async () => {
  const [{ write, sum }, repo, other] = [machine(), tempRepo({ "src/a": "" }), tempFolder()];
  repo.git("worktree", "add", "--detach", other.path("côté b"));
  symlinkSync(repo.root, other.path("link"));
  const folders = [repo.path("src"), other.path("côté b"), other.path("link"), `${repo.root}-2`];
  for (const [at, cwd] of folders.entries()) write(`s${at}`, transcript(`s${at}`, cwd, ["a", "b"]));
  expect((await sum("day", repo)).totals).toMatchObject({ conversations: 3, calls: 6 });
  expect((await sum("day", repo, Date.parse("2026-10-01T10:01Z"))).totals.calls).toBe(3);
});

test("a database is read while its agent writes to it, and one that is locked is named", async () => {
  const { home, sum } = machine();
  mkdirSync(home.path(".local/share/opencode"), { recursive: true });
  const database = new Database(home.path(".local/share/opencode/opencode.db"));
  database.exec(`pragma journal_mode = wal; create table session (id, parent_id, directory); create table message (id, session_id, time_created, data);
    insert into session values ('s', null, '/')`);
  const add = (id) =>
    database.prepare("insert into message values (?, 's', 1, ?)").run(id, '{"role":"assistant","tokens":{"output":3}}');
  add("one");
  database.exec("begin immediate");
  add("two");
  expect((await sum()).totals.calls).toBe(1);
  database.exec("commit; pragma journal_mode = delete; begin exclusive");
  expect(await sum()).toMatchObject({ totals: { calls: 1 }, reading: { unreadable: [{ why: "SQLITE_BUSY" }] } });
  database.close();
  expect((await sum()).totals.calls).toBe(2);
});
