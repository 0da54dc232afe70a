import { needs, startRedis, tempFolder } from "@surefoot/testing";
import { beforeEach, expect, test } from "vitest";
import { campaign, essence, tillHistory } from "../../test/campaign.js";
import { workshop } from "../../test/work.js";

beforeEach((context) => needs(context, "redis-server"));

test("three workers, of which one is killed while Redis restarts, give the embedded queue's results", {
  timeout: 400_000,
}, async (context) => {
  needs(context, "bwrap");
  const { ask, words, desk, start, sees, starts, read, folder, suite } = campaign(3);
  await ask("freeze");
  await ask("run");
  const embedded = await ask("report");

  const redis = await startRedis();
  folder.write({ "suite.yaml": JSON.stringify({ ...suite, name: "queued" }) });
  await ask("freeze");
  desk.write({
    started: "",
    before: `touch "$DESK/$WHO"; until [ -e "$DESK/go" ]; do sleep 0.1; done; echo >> "$DESK/ended"`,
  });
  const workers = ["a", "b", "c"].map((WHO) =>
    start(["bench", "worker", "--queue", redis.url, "--lease", "10"], { WHO, SUREFOOT_DATA: tempFolder().root }),
  );
  const sender = start(words("run", "--queue", redis.url));
  for (const name of ["a", "b", "c"]) await sees(name);
  workers[0].child.kill("SIGKILL");
  await workers[0].ended;
  await redis.stop();
  desk.write({ go: "" });
  await redis.start();

  expect(await sender.ended).toMatchObject({ status: 0, runs: { solved: 3, failed: 3 } });
  expect(essence(await ask("report"))).toEqual(essence(embedded));
  expect([starts(), read("ended").length]).toEqual([7, 6]);
  for (const { child } of workers) child.kill("SIGINT");
  expect((await workers[1].ended).jobs + (await workers[2].ended).jobs).toBe(6);
});

test("locate's shards give the same report from a worker that has no clone", async () => {
  const [redis, repo, { cli, start }] = [
    await startRedis("--requirepass", "p@ss word"),
    tillHistory(7),
    workshop({}, { SUREFOOT_QUEUE_PASSWORD: "p@ss word" }),
  ];
  start(["bench", "worker", "--queue", redis.url], { SUREFOOT_DATA: tempFolder().root });
  const words = ["-C", repo.root, "bench", "locate", "--from-history"];
  const here = await cli.json(...words);
  expect(here.tasks).toBe(7);
  expect(await cli.json(...words, "--queue", redis.url)).toEqual(here);
});
