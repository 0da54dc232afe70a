import { readdirSync, readFileSync } from "node:fs";
import { COUPON_ISSUE, Folder, SHOP, tempFolder, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { cliIn } from "../../test/helpers.js";

const NOTE = [
  "note",
  "add",
  "The last day counts. password=hunter2hunter2",
  "--kind",
  "intent",
  "--source",
  "the tax office",
  "--path",
  "src/coupons.py",
];

test("a note is in the briefs on its file, from every worktree, within the budget, and stale once its code has gone", async () => {
  const repo = tempRepo({ ...SHOP, "src/coupons.py": `${SHOP["src/coupons.py"]}\ndef grace(): pass\n` });
  const cli = cliIn(repo);
  const { id } = await cli.json(...NOTE, "--symbol", "grace");
  await cli.run(["note", "add", "Unrelated", "--path", ".git"]);
  const other = new Folder(tempFolder().path("other"));
  repo.git("worktree", "add", "-q", other.root);
  const brief = () => cliIn(other, { data: cli.data }).json("brief", COUPON_ISSUE, "--budget", "400");
  const { text, tokens } = await brief();
  expect(text).toMatch(
    /\n- src\/coupons\.py, grace: The last day counts\. password=\[redacted\] \(intent, from the tax office\)\n$/,
  );
  expect(tokens).toBeLessThanOrEqual(400);
  other.write(SHOP);
  expect((await brief()).text).toContain("(stale: its code has gone)");
  await cli.run(["note", "remove", id]);
  expect((await brief()).notes).toEqual([]);
});

test("notes go to another clone by way of files, with a preview, and keep their source and origin", async () => {
  const [repo, clone] = [tempRepo(SHOP), tempRepo(SHOP)];
  const [ours, theirs] = [cliIn(repo), cliIn(clone)];
  const { id } = await ours.json(...NOTE);
  await ours.run(["note", "export"]);
  expect(repo.git("status", "--short")).toBe("");
  await ours.run(["note", "export", "--apply"]);
  const path = `.surefoot/notes/${id}.json`;
  clone.write({ [path]: `\ufeff${readFileSync(repo.path(path), "utf8").replaceAll("\n", "\r\n")}` });
  expect([(await theirs.json("note", "import")).notes.length, (await theirs.json("note", "list")).notes]).toEqual([
    1,
    [],
  ]);
  await theirs.run(["note", "import", "--apply"]);
  expect((await theirs.json("note", "list")).notes).toMatchObject([
    { id, source: "the tax office", origin: path, stale: false },
  ]);
  await theirs.run(["note", "remove", id]);
  expect((await theirs.json("note", "import")).notes).toEqual([]);
  await theirs.run(["note", "export", "--apply"]);
  expect(readdirSync(clone.path(".surefoot/notes"))).toEqual([]);
});

test("bad input is named", async () => {
  const repo = tempRepo({
    ...SHOP,
    "a/1.json": "{",
    "b.json": '{"kind":"advice","text":"a","source":"b","paths":["../x"]}',
  });
  const calls = [
    ["add", " "],
    ["add", "a", "--path", "gone.py"],
    ["add", "a", "--path", "src/coupons.py", "--symbol", "nope"],
    ["remove", "n-1"],
    ["import"],
    ["import", "a"],
    ["import", "b.json"],
  ];
  await expect(await cliIn(repo).transcript(...calls.map((args) => ["note", ...args]))).toMatchFileSnapshot(
    "../__snapshots__/note.txt",
  );
});
