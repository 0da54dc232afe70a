import { readFileSync } from "node:fs";
import { COUPON_ISSUE, SHOP, tempFolder, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { cliIn } from "../../test/helpers.js";

test("bench locate scores a repository on its own history", async () => {
  const repo = tempRepo(SHOP);
  repo.commit("Expire a coupon on its last day", { "src/coupons.py": SHOP["src/coupons.py"].replace("<", "<=") });
  const { stdout } = await cliIn(repo).run(["bench", "locate", "--from-history"]);
  expect(stdout).toMatch(/^python \(1\) +surefoot +100\.0 \(100-100\).*\n +bm25 .*\n +grep /m);
});

test("bench fit writes a model", async () => {
  const repo = tempRepo(SHOP);
  const task = (name) =>
    JSON.stringify({
      id: name,
      repo: name,
      commit: "HEAD",
      statement: "postage for the items of a cart",
      gold: [{ path: "src/shipping.py" }],
    });
  const folder = tempFolder({ "tasks.jsonl": `${task("a/one")}\n${task("a/two")}\n` });
  const report = await cliIn(folder).json(
    "bench",
    "fit",
    "--tasks",
    "tasks.jsonl",
    "--repos",
    repo.root,
    "--out",
    "model.json",
  );
  expect(JSON.parse(readFileSync(folder.path("model.json"), "utf8"))).toEqual(report.model);
  expect(Object.keys(report.model.files)).toContain("definedNames");
});

test("bench speed runs a peer's commands in a copy, with the text as one word", async () => {
  const repo = tempRepo(SHOP);
  const peer = tempFolder({
    "issue.md": "postage; $(touch x) 'is' wrong",
    "peer.cjs": `const fs = require("fs");
      fs.appendFileSync(__dirname + "/log", process.argv.slice(2).join("|") + "\\n");
      fs.writeFileSync("peer.db", Buffer.alloc(2 ** 21));`,
  });
  const command = (words) => `"${process.execPath}" "${peer.path("peer.cjs")}" ${words}`;
  const flags = [
    "--peer-index",
    command("init"),
    "--peer-sync",
    command("sync"),
    "--peer-query",
    command("ask {text}"),
  ];
  const report = await cliIn(repo).json(
    "bench",
    "speed",
    "--file",
    peer.path("issue.md"),
    "--runs",
    "1",
    "--scale",
    "2",
    ...flags,
  );
  const ask = "ask|postage; $(touch x) 'is' wrong\n";
  expect(readFileSync(peer.path("log"), "utf8")).toBe(`init\n${ask}sync\n${ask}`);
  expect(report).toMatchObject({ peer: { diskMiB: 2 }, scale: { times: 2 } });
  expect(report.ratios.index).toBeCloseTo(report.peer.index.seconds / report.surefoot.index.seconds, 1);
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("bench hooks times the hooks only while they give the right answers", async () => {
  const cli = cliIn(tempRepo({ ...SHOP, "issue.md": COUPON_ISSUE, "chat.md": "hello" }));
  const report = await cli.json("bench", "hooks", "--file", "issue.md", "--runs", "1");
  expect([Object.keys(report), report.node.ratio]).toEqual([["node", "beforeTool", "denial", "prompt"], 1]);
  expect((await cli.json("bench", "hooks", "--file", "chat.md", "--runs", "1")).error.code).toBe("COMMAND_FAILED");
});

test("bench sieve counts a log's tokens before and after", async () => {
  const { logs } = await cliIn(tempRepo({ "a.log": "a step\n".repeat(3000), "b.log": "short" })).json(
    "bench",
    "sieve",
    "a.log",
    "b.log",
  );
  expect(logs.map(({ before, after }) => [before, after < 100])).toEqual([
    [9000, true],
    [1, true],
  ]);
});
