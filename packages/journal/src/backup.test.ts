import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { tempFolder } from "@surefoot/testing";
import { expect, test } from "vitest";
import { inProcess, journalAt } from "../test/helpers.js";
import { restoreJournal } from "./index.js";

const dataOf = async (journal) => (await journal.entries()).map(({ data }) => data);

/** A journal of "kept" and "later", and a backup from between the two. */
async function backedUp() {
  const folder = tempFolder();
  const [path, backup] = [folder.path("journal.db"), folder.path("my bäckup.db")];
  const journal = await journalAt(path);
  await journal.append({ kind: "a", data: "kept" });
  await journal.attach(Buffer.from("a patch, byte for byte"));
  await journal.backup(backup);
  await journal.append({ kind: "a", data: "later" });
  return { folder, path, backup, journal };
}

test("a backup taken while another process writes holds whole transactions", async () => {
  const folder = tempFolder();
  const pairs = `for (;;) { await journal.transaction(async (ledger) => { for (const data of [0, 1]) await ledger.append({ kind: "a", data }) }); console.log() }`;
  await once(inProcess(folder.path("journal.db"), pairs).stdout, "data");
  await (await journalAt(folder.path("journal.db"))).backup(folder.path("copy.db"));
  expect((await dataOf(await journalAt(folder.path("copy.db")))).join("")).toMatch(/^(01)+$/);
});

test("a backup never replaces a file", async () => {
  const { journal, backup } = await backedUp();
  await expect(journal.backup(backup)).rejects.toMatchObject({ code: "FILE_EXISTS" });
});

test("a restore reaches a journal that is open, and keeps what it replaced", async () => {
  const { path, backup, journal } = await backedUp();
  expect(await restoreJournal(backup, path, { dryRun: true })).toEqual({ entries: 1, kept: null });
  expect(await dataOf(journal)).toEqual(["kept", "later"]);
  const { kept } = await restoreJournal(backup, path);
  expect(await dataOf(journal)).toEqual(["kept"]);
  expect(await dataOf(await journalAt(kept))).toEqual(["kept", "later"]);
});

test("a restore mends a damaged journal", async () => {
  const { folder, backup } = await backedUp();
  const damaged = folder.write({ "damaged.db": "garbage ".repeat(999) }).path("damaged.db");
  const { kept } = await restoreJournal(backup, damaged);
  expect([await dataOf(await journalAt(damaged)), readFileSync(kept, "utf8").slice(0, 7)]).toEqual([
    ["kept"],
    "garbage",
  ]);
});

test.each([
  ["empty", () => ""],
  ["cut short", (bytes) => bytes.subarray(0, bytes.length - 5000)],
  ["text", () => "hello ".repeat(200)],
  [
    "changed in an attachment",
    (bytes) => Buffer.from(bytes.toString("latin1").replace("a patch", "a pitch"), "latin1"),
  ],
])("a backup that is %s replaces nothing", async (_, spoil) => {
  const { path, backup, journal } = await backedUp();
  writeFileSync(backup, spoil(readFileSync(backup)));
  await expect(restoreJournal(backup, path)).rejects.toMatchObject({ code: "BAD_BACKUP" });
  expect(await dataOf(journal)).toEqual(["kept", "later"]);
});

test("the caller's own check can refuse a backup", async () => {
  const { path, backup, journal } = await backedUp();
  const check = async (ledger) => Promise.reject(new Error(`saw ${await dataOf(ledger)}`));
  await expect(restoreJournal(backup, path, { check })).rejects.toThrow("saw kept");
  expect(await dataOf(journal)).toHaveLength(2);
});
