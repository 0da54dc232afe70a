import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { needs, tempFolder } from "@surefoot/testing";
import Database from "better-sqlite3";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inProcess, journalAt, scriptFor } from "../test/helpers.js";
import { openDatabase } from "./database.js";
import { openJournal } from "./index.js";
import { MIGRATIONS } from "./schema.js";

const newPath = () => tempFolder().path("journal.db");

test("gives back what was appended, in order, under any filter", async () => {
  const entry = fc.record({
    kind: fc.constantFrom("a", "b"),
    subject: fc.constantFrom("x", "'; --", null),
    data: fc.jsonValue(),
  });
  const journal = await journalAt(newPath());
  const all = [];
  await fc.assert(
    fc.asyncProperty(entry, fc.nat(5), async (given, last) => {
      all.push({ ...JSON.parse(JSON.stringify(given)), seq: all.length + 1 });
      await journal.append(given);
      const wanted = all.filter(({ kind, subject }) => kind === "a" && subject === "x");
      expect(await journal.entries({ kind: "a", subject: "x", last })).toMatchObject(last ? wanted.slice(-last) : []);
    }),
  );
  expect(await journal.entries()).toMatchObject(all);
});

test("a transaction that throws leaves nothing", async () => {
  const journal = await journalAt(newPath());
  let hash = "";
  const failing = journal.transaction(async (ledger) => {
    await ledger.append({ kind: "a", data: 1 });
    hash = await ledger.attach(Buffer.from("patch"));
    throw new Error("no");
  });
  await expect(failing).rejects.toThrow("no");
  expect([await journal.entries(), await journal.attachment(hash)]).toEqual([[], undefined]);
});

test("transactions never interleave, across processes or within one", async () => {
  const path = newPath();
  const count = `for (let at = 0; at < 10; at++) await journal.transaction(async (ledger) => {
    const seen = (await ledger.entries()).length;
    await new Promise((resolve) => setTimeout(resolve, 1));
    await ledger.append({ kind: "count", data: seen });
  });`;
  const twice = `await Promise.all([journal, await openJournal(path)].map(async (journal) => { ${count} }));`;
  await Promise.all([1, 2, 3, 4].map(() => once(inProcess(path, twice), "exit")));
  expect((await (await journalAt(path)).entries()).map(({ data }) => data)).toEqual([...Array(80).keys()]);
});

describe("an intent", () => {
  test("is written before the act, and gets one outcome", async () => {
    const journal = await journalAt(newPath());
    const during = await journal.perform({ kind: "send", data: 1 }, () => journal.unsettled());
    await journal.perform({ kind: "send", data: 2 }, (intent) => journal.settle(intent, "sent"));
    await expect(journal.perform({ kind: "send", data: 3 }, () => Promise.reject({ code: "NO" }))).rejects.toEqual({
      code: "NO",
    });
    expect(during).toMatchObject([{ state: "running", intent: { data: 1 } }]);
    expect((await journal.entries()).filter(({ phase }) => phase === "outcome")).toMatchObject([
      { intent: 1, data: { done: true } },
      { intent: 3, data: "sent" },
      { intent: 5, data: { done: false, error: "NO" } },
    ]);
  });

  test("is uncertain once its process is killed, and the process's lease is free", async () => {
    const path = newPath();
    const hang = `journal.lease("work"); await journal.perform({ kind: "send", data: 1 }, () => { console.log("acting"); return new Promise(() => setInterval(gc, 5)) })`;
    const child = inProcess(path, hang);
    await once(child.stdout, "data");
    const journal = await journalAt(path);
    expect([await journal.unsettled(), journal.lease("work")]).toMatchObject([[{ state: "running" }], undefined]);
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(await journal.unsettled()).toMatchObject([{ state: "uncertain" }]);
    expect(journal.lease("work")).toBeDefined();
  });
});

test("a lease is not kept by another process that has its holder's id", async (context) => {
  needs(context, "bwrap");
  const path = newPath();
  // In a new process namespace, each of these is process 2.
  const asProcessTwo = (code) => [
    "--unshare-user",
    "--unshare-pid",
    "--die-with-parent",
    "--dev-bind",
    "/",
    "/",
    process.execPath,
    ...scriptFor(path, code),
  ];
  const take = `console.log(process.pid, Boolean(journal.lease("work")));`;
  const first = spawnSync("bwrap", asProcessTwo(`${take} process.kill(process.pid, "SIGKILL")`), { encoding: "utf8" });
  const second = spawn("bwrap", asProcessTwo(`${take} setInterval(() => {}, 99)`));
  const [taken] = await once(second.stdout, "data");
  const third = spawnSync("bwrap", asProcessTwo(take), { encoding: "utf8" });
  second.kill();
  expect([first.stdout, `${taken}`, third.stdout]).toEqual(["2 true\n", "2 true\n", "2 false\n"]);
});

test("a full disk refuses the new entry, and loses no earlier one", async (context) => {
  needs(context, "bwrap");
  const folder = tempFolder();
  const fill = `let written = 0;
    try { for (;; written++) await journal.append({ kind: "a", data: "x".repeat(9000) }) } catch (error) { console.log(error.code) }
    console.log(written > 5 && (await (await openJournal(path)).entries()).length === written)`;
  const small = ["--unshare-user", "--dev-bind", "/", "/", "--size", "500000", "--tmpfs", folder.root];
  const { stdout } = spawnSync("bwrap", [...small, process.execPath, ...scriptFor(folder.path("j.db"), fill)], {
    encoding: "utf8",
  });
  expect(stdout).toBe("JOURNAL_UNAVAILABLE\ntrue\n");
});

describe("formats", () => {
  test("a later migration keeps every entry, and a failed one changes nothing", async () => {
    const path = newPath();
    await (await journalAt(path)).append({ kind: "a", data: 1 });
    const later = [...MIGRATIONS, "create table later (a)"];
    await expect(openDatabase(path, [...later, "not sql"])).rejects.toThrow("syntax");
    const sqlite = await openDatabase(path, later);
    expect(sqlite.prepare("select count(*) from entries left join later").pluck().get()).toBe(1);
    sqlite.close();
  });

  test.each([
    ["NEWER_DATA", async (path) => (await openDatabase(path, [...MIGRATIONS, "create table later (a)"])).close()],
    ["NOT_A_JOURNAL", (path) => new Database(path).exec("create table mine (a)").close()],
    ["JOURNAL_DAMAGED", (_, folder) => folder.write({ "journal.db": "not a database ".repeat(99) })],
  ])("%s is refused, and left as it was", async (code, make) => {
    const folder = tempFolder();
    const path = folder.path("journal.db");
    await make(path, folder);
    const before = readFileSync(path);
    await expect(openJournal(path)).rejects.toMatchObject({ code });
    expect([readFileSync(path).equals(before), readdirSync(folder.root)]).toEqual([true, ["journal.db"]]);
  });

  test("the file is its owner's alone", async () => {
    const path = newPath();
    await journalAt(path);
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });
});
