// node tools/measure/queue-speed.mjs <task file> <folder of clones> [turns]
// The cost of a trivial job among 10,000 against one among 1,000, and `bench locate` on two workers against one.
// Each worker is held to a core of its own, as if on its own machine, since one alone would index on both.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { serveQueue, withRedisQueue } from "../../packages/bench/dist/internal.js";
import { cli } from "../setup.mjs";

const [tasks, repos, turns = 3] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "surefoot-queue-"));
const probe = createServer();
await once(probe.listen(0, "127.0.0.1"), "listening");
const { port } = probe.address();
await once(probe.close(), "close");
const url = `redis://127.0.0.1:${port}`;
const redis = spawn("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""], { stdio: "ignore" });
/** A worker takes nothing in its first two seconds. */
const SETTLE_MS = 4000;

async function seconds(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

async function compare(name, sides, measure) {
  const times = sides.map(() => []);
  for (let turn = 0; turn < turns; turn++)
    for (const [at, side] of sides.entries()) times[at].push(await measure(side, turn));
  const [first, second] = times.map((all) => all.sort((a, b) => a - b)[all.length >> 1]);
  const both = `${first.toFixed(2)} with ${sides[0]}, ${second.toFixed(2)} with ${sides[1]}`;
  console.log(`${name}: ${both}, a ratio of ${(first / second).toFixed(2)}`);
}

async function trivialJobs() {
  const stopper = new AbortController();
  const serving = serveQueue(async ({ data }) => data, { url, code: "", data: scratch, signal: stopper.signal });
  await sleep(SETTLE_MS);
  await compare("Milliseconds a job", [10_000, 1000], async (length, turn) => {
    const jobs = Array.from({ length }, (_, at) => ({ id: `${at}`, kind: "run", source: null, data: at }));
    const send = (queue) => seconds(() => queue.run(`${length}-${turn}`, jobs, async () => {}));
    return (1000 * (await withRedisQueue({ url, code: "" }, send))) / length;
  });
  stopper.abort();
  await serving;
}

const locate = (...more) =>
  promisify(execFile)(process.execPath, [cli, "bench", "locate", "--tasks", tasks, "--repos", repos, ...more]);

async function shards(count, seed) {
  const workers = Array.from({ length: count }, (_, core) => {
    const data = mkdtempSync(join(scratch, "worker-"));
    if (seed) cpSync(seed, data, { recursive: true });
    const words = [cli, "bench", "worker", "--queue", url, "--repos", repos, "--data", data];
    return spawn("taskset", ["--cpu-list", `${core}`, process.execPath, ...words], { stdio: "ignore" });
  });
  try {
    await sleep(SETTLE_MS);
    return await seconds(() => locate("--queue", url, "--data", join(scratch, "sender")));
  } finally {
    await Promise.all(workers.map((worker) => worker.kill() && once(worker, "exit")));
  }
}

try {
  await sleep(1000);
  await trivialJobs();
  const warm = join(scratch, "warm");
  await locate("--data", warm);
  await compare("Seconds, by workers that have every file's facts", [1, 2], (count) => shards(count, warm));
  await compare("Seconds, by workers with no index", [1, 2], (count) => shards(count));
} finally {
  redis.kill();
  rmSync(scratch, { recursive: true, force: true });
}
