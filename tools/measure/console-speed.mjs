// node tools/measure/console-speed.mjs [turns]
// Each list and timeline request on the fixture, against the same on a hundredth of it.
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { makeFixture } from "../console/fixture.mjs";
import { startConsole } from "../console/serve.mjs";

const turns = Number(process.argv[2] ?? 301);
const scratch = mkdtempSync(join(tmpdir(), "surefoot-console-"));
const agent = new Agent({ keepAlive: true });
const PATHS = (last) => [
  "overview",
  "tasks",
  "tasks?show=waiting",
  "tasks?q=coupon",
  `tasks?from=${last - 12}`,
  "verdicts",
  "gates",
  "gates?show=all",
  `timeline?id=t-${last}`,
  `timeline?id=t-${last / 2}&kind=tool&newest=1`,
];

async function time({ port, token }, path) {
  const began = performance.now();
  const response = await new Promise((resolve) =>
    get(
      { host: "127.0.0.1", port, path: `/api/${path}`, agent, headers: { authorization: `Bearer ${token}` } },
      resolve,
    ),
  );
  const body = await buffer(response);
  if (response.statusCode !== 200) throw new Error(`${path}: ${body}`);
  return performance.now() - began;
}

const sides = [];
try {
  for (const [tasks, events] of [
    [12, 4000],
    [1200, 400_000],
  ]) {
    const fixture = await makeFixture(join(scratch, `${tasks}`), { tasks, events });
    const began = performance.now();
    sides.push({ ...(await startConsole(fixture)), paths: PATHS(tasks) });
    console.log(
      `${fixture.tasks} tasks and ${fixture.events} events: ready in ${Math.round(performance.now() - began)} ms`,
    );
  }
  const rows = {};
  for (const [at, path] of sides[1].paths.entries()) {
    const times = [[], []];
    for (let turn = 0; turn < turns; turn++)
      for (const side of [0, 1]) times[side].push(await time(sides[side], sides[side].paths[at]));
    const [small, large] = times.map((all) => all.sort((a, b) => a - b)[turns >> 1]);
    rows[path] = {
      "a hundredth, ms": +small.toFixed(2),
      "all, ms": +large.toFixed(2),
      ratio: +(large / small).toFixed(2),
    };
  }
  console.table(rows);
} finally {
  for (const { child } of sides) child.kill();
  agent.destroy();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
