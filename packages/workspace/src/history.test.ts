import { tempFolder, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { historyVersion, listCommits, readCommits } from "./history.js";
import { openWorkspace } from "./workspace.js";

const historyOf = async (workspace) => readCommits(workspace, await listCommits(workspace, "HEAD", 10));

test("reads each commit's message and changes, newest first", async () => {
  const repo = tempRepo({ "a.js": "a", "b.js": "b", "c.js": "c" });
  repo.commit("Nothing");
  repo.git("mv", "a.js", "é.js");
  repo.remove("b.js").commit("Several\n\nWith a body.", { "c.js": "changed", "d.js": "d" });
  repo.git("commit", "--allow-empty", "--allow-empty-message", "-m", "");
  const commits = await historyOf(await openWorkspace(repo.root));
  expect(commits.map(({ message, changes }) => [message, changes])).toEqual([
    ["", []],
    [
      "Several\n\nWith a body.",
      [
        { kind: "deleted", path: "b.js" },
        { kind: "modified", path: "c.js" },
        { kind: "added", path: "d.js" },
        { kind: "moved", from: "a.js", path: "é.js" },
      ],
    ],
    ["Nothing", []],
    ["Start", []],
  ]);
});

test("a shallow clone's history ends early, and changes version when it is deepened", async () => {
  const repo = tempRepo({ a: "1" });
  repo.commit("Second", { a: "2" });
  const clone = tempFolder();
  clone.git("clone", "--depth=1", `file://${repo.root}`, ".");
  const workspace = await openWorkspace(clone.root);
  const version = historyVersion(workspace);
  expect(await historyOf(workspace)).toMatchObject([{ message: "Second", parents: [], changes: [] }]);
  clone.git("fetch", "--unshallow");
  expect(historyVersion(workspace)).not.toBe(version);
});
