import { execFileSync } from "node:child_process";
import { needs, startRedis, tempFolder, tempRepo } from "@surefoot/testing";
import { git } from "@surefoot/workspace";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { withRedisQueue } from "./sender.js";
import { serveQueue } from "./worker.js";

beforeEach((context) => needs(context, "redis-server"));

const jobsOf = (size) =>
  Array.from({ length: size }, (_, at) => ({ id: `${at}`, kind: "run", source: null, data: at }));

function worker(url, perform, more = {}) {
  const stopper = new AbortController();
  const serving = serveQueue(perform, { url, code: "c", data: tempFolder().root, signal: stopper.signal, ...more });
  const stop = () => {
    stopper.abort();
    return serving;
  };
  onTestFinished(stop);
  return stop;
}

async function send(url, jobs, more = {}) {
  const replies = [];
  await withRedisQueue({ url, code: "c", ...more }, (queue) =>
    queue.run("batch", jobs, async ({ id }, reply) => void replies.push([id, reply])),
  );
  return replies.sort(([a], [b]) => a - b);
}

test("a job that is under way when Redis loses everything is not done twice", async () => {
  const redis = await startRedis();
  const [started, releases] = [[], []];
  const perform = async ({ data }) => {
    started.push(data);
    if (data < 2) await new Promise((resolve) => releases.push(resolve));
    return data * 2;
  };
  for (const _ of [1, 2]) worker(redis.url, perform);
  const sending = send(redis.url, jobsOf(6));
  await expect.poll(() => releases.length, { timeout: 60_000 }).toBe(2);
  await redis.stop();
  // One ends while Redis is away, and the other outlasts the rest.
  releases[0]();
  await redis.start();
  await expect.poll(() => started.length, { timeout: 60_000 }).toBeGreaterThanOrEqual(6);
  releases[1]();
  expect(await sending).toEqual(jobsOf(6).map(({ id, data }) => [id, { value: data * 2 }]));
  expect(started.sort()).toEqual([0, 1, 2, 3, 4, 5]);
});

test("a reply outlasts its sender, its worker and Redis", async () => {
  const [redis, data, stopper] = [await startRedis(), tempFolder().root, new AbortController()];
  const sending = send(redis.url, jobsOf(1), { signal: stopper.signal }).catch((error) => error);
  let isDone = false;
  const perform = async () => {
    stopper.abort("gone");
    return await sending;
  };
  const stop = worker(redis.url, perform, { data, onJob: (_, state) => (isDone = state === "done") });
  await expect.poll(() => isDone, { timeout: 60_000 }).toBe(true);
  await stop();
  await redis.stop();
  await redis.start();
  worker(redis.url, async () => "again", { data });
  expect(await send(redis.url, jobsOf(1))).toEqual([["0", { value: "gone" }]]);
});

test("a repository travels only to a worker that lacks it", async () => {
  const [redis, repo] = [await startRedis(), tempRepo({ "a.txt": "kept" })];
  const source = { folder: repo.root, repo: "acme/shop", commits: [repo.git("rev-parse", "HEAD").trim()] };
  const perform = async (_, folder) => [
    `${await git(folder, ["show", `${source.commits[0]}:a.txt`])}`,
    execFileSync("redis-cli", ["-u", redis.url, "keys", "surefoot:pack:*"]).includes("pack"),
  ];
  const stop = worker(redis.url, perform, { repos: repo.root });
  expect(await send(redis.url, [{ id: "0", kind: "run", source }])).toEqual([["0", { value: ["kept", false] }]]);
  await stop();
  worker(redis.url, perform);
  expect(await send(redis.url, [{ id: "1", kind: "run", source }])).toEqual([["1", { value: ["kept", true] }]]);
});

test("a repository that cannot be packed is named, with what to do", async () => {
  const redis = await startRedis();
  const source = { folder: tempRepo({ "a.txt": "" }).root, repo: "acme/shop", commits: ["1".repeat(40)] };
  worker(redis.url, async () => "done");
  expect(await send(redis.url, [{ id: "0", kind: "run", source }])).toEqual([
    ["0", { error: expect.stringMatching(/no clone of acme\/shop.*partial clone.*--repos/) }],
  ]);
});

test("a worker of another build takes no job", async () => {
  const redis = await startRedis();
  for (const code of ["other", "c"]) worker(redis.url, async () => code, { code });
  expect(await send(redis.url, jobsOf(20))).toEqual(jobsOf(20).map(({ id }) => [id, { value: "c" }]));
});

test("the documented rights are enough, and a missing one is named", async () => {
  const rights = (name, ...more) => ["--user", name, "on", ">pw", "~surefoot:*", "+@all", "-@dangerous", ...more];
  const redis = await startRedis(...rights("enough", "+info"), ...rights("short"));
  const as = (name) => redis.url.replace("//", `//${name}:pw@`);
  worker(as("enough"), async () => "done");
  expect(await send(as("enough"), jobsOf(1))).toEqual([["0", { value: "done" }]]);
  await expect(send(as("short"), jobsOf(1))).rejects.toThrow(/Cannot use Redis.*NOPERM.*info/);
});

test("a wrong password, and a Redis that is down, are named without the password", async () => {
  const redis = await startRedis("--requirepass", "right");
  const withPassword = (password) => send(redis.url.replace("//", `//:${password}@`), []);
  expect(await withPassword("right")).toEqual([]);
  await expect(withPassword("hunter2")).rejects.toThrow(`Cannot use Redis at ${redis.url}: WRONGPASS`);
  await redis.stop();
  await expect(withPassword("right")).rejects.toThrow(`Cannot use Redis at ${redis.url}: connect ECONNREFUSED`);
});
