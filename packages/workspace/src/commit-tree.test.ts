import { tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { commitTree } from "./commit-tree.js";
import { openWorkspace } from "./workspace.js";

test("reads an old commit's files with no checkout", async () => {
  const repo = tempRepo({ "a b.txt": "old\n", empty: "", "é/c.txt": "12\n34" });
  repo.commit("Later", { "a b.txt": "new\n", "d.txt": "" });
  const tree = await commitTree(await openWorkspace(repo.root), "HEAD~");
  const read = {};
  for await (const [{ path }, bytes] of tree.read(await tree.list())) read[path] = Buffer.from(bytes).toString();
  expect(read).toEqual({ "a b.txt": "old\n", empty: "", "é/c.txt": "12\n34" });
});

test.each(["absent", "--output=x"])("%s is no revision", async (revision) => {
  const workspace = await openWorkspace(tempRepo({ a: "" }).root);
  await expect(commitTree(workspace, revision)).rejects.toMatchObject({ code: "UNKNOWN_REVISION" });
});
