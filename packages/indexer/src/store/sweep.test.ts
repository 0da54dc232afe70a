import { tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { indexOf } from "../../test/helpers.js";
import { openDatabase } from "./database.js";
import { sweep } from "./sweep.js";

test.each([
  [10, 0],
  [20, 1],
])("a blob that no worktree has had for %i days is parsed %i more times", async (days, parsed) => {
  const repo = tempRepo({ "a.py": "def first(): pass", "b.py": "def kept(): pass" });
  const index = indexOf(repo);
  await index.parsed();
  repo.write({ "a.py": "def second(): pass" });
  await index.parsed();

  const sqlite = openDatabase(await index.file());
  for (const day of [2, days]) await sweep(sqlite, Date.now() + day * 86_400_000);
  sqlite.close();

  repo.git("checkout", ".");
  expect(await index.parsed()).toBe(parsed);
  expect([await index.holders("first"), await index.holders("kept"), await index.holders("second")]).toEqual([
    ["a.py"],
    ["b.py"],
    [],
  ]);
});
