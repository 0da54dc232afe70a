// Data that a release has stored must open whole in every later one.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serving } from "../../apps/cli/test/console.js";
import { cliIn } from "../../apps/cli/test/helpers.js";
import { Folder, needs, tempFolder } from "../testing/src/index.js";

const STORED = join(import.meta.dirname, "stored");

test.for(readdirSync(STORED))("the data of %s opens whole, and can be added to", async (name, context) => {
  needs(context, "bwrap");
  const folder = tempFolder();
  execFileSync("tar", ["xzf", join(STORED, name, "folder.tar.gz"), "--no-same-owner"], { cwd: folder.root });
  const [repo, home] = [new Folder(folder.path("shop")), tempFolder()];
  const cli = cliIn(repo, { data: folder.path("data"), home });
  // Wording is no promise.
  const answers = JSON.parse(readFileSync(join(STORED, name, "answers.json"), "utf8"), (key, value) =>
    /^(caveats|hint)$/.test(key) ? undefined : value,
  );

  const { api } = await serving({ repo, home, cli });
  const saved = (await api("benchmarks")).rows;
  expect(await Promise.all(saved.map(async ({ id }) => (await api(`benchmark?id=${id}`)).kind))).toEqual(
    expect.arrayContaining(["campaign", "locate"]),
  );
  expect(await api("task?id=t-3")).toMatchObject({ proved: true, change: { files: [{ path: "test/half.test.js" }] } });
  for (const [question, answer] of Object.entries(answers))
    expect(await cli.json(...question.split(" ")), question).toMatchObject(answer);

  expect((await cli.json("verify")).verdict).toBe("accepted");
  expect(await cli.json("attest", "--head", answers.attest.head)).toMatchObject({
    ok: true,
    records: answers.attest.records + 1,
  });
  expect(await cli.json("restore", "../journal.backup")).toMatchObject({ records: answers.attest.records });
});
