// Times `usage` against ccusage on generated transcripts in Claude Code's format, and compares their totals.
//   node tools/measure/usage-speed.mjs <ccusage's program> [megabytes] [turns]
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cli, root } from "../setup.mjs";

const [ccusage, megabytes = 1000, turns = 5] = process.argv.slice(2);
const home = mkdtempSync(join(tmpdir(), "surefoot-usage-"));
const prose = ["docs/cli.md", "docs/contract.md", "pnpm-lock.yaml"]
  .map((path) => readFileSync(join(root, path), "utf8"))
  .join("");
let seed = 1;
const random = () => {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
};
/** Most are short, and a few are very long. */
const skewed = (usual, most) =>
  Math.min(most, Math.ceil(usual * Math.exp((random() + random() + random() - 1.5) * 2.6)));
const text = (length) => prose.substr(random() * (prose.length - length), length);

function callLines(sessionId, cwd, timestamp) {
  const [id, output] = [randomUUID(), text(skewed(1500, 30_000))];
  const line = (more) =>
    `${JSON.stringify({ parentUuid: randomUUID(), isSidechain: false, ...more, uuid: randomUUID(), timestamp, cwd, sessionId, version: "2.1.358" })}\n`;
  const usage = {
    input_tokens: skewed(10, 999),
    cache_creation_input_tokens: 900,
    cache_read_input_tokens: skewed(50_000, 190_000),
    output_tokens: skewed(200, 9000),
  };
  const said = (block) =>
    line({
      message: { id, type: "message", role: "assistant", model: "claude-opus-5-5", content: [block], usage },
      requestId: `req_${id}`,
      type: "assistant",
    });
  const content = [{ tool_use_id: id, type: "tool_result", content: output }];
  return [
    said({ type: "text", text: text(skewed(200, 4000)) }),
    said({ type: "tool_use", id, name: "Bash", input: { command: text(skewed(100, 4000)) } }),
    line({ type: "user", message: { role: "user", content }, toolUseResult: { stdout: output, stderr: "" } }),
  ].join("");
}

let [files, calls, last] = [0, 0, ""];
for (let bytes = 0; bytes < megabytes * 1e6; files++) {
  const [id, start, cwd] = [randomUUID(), Date.now() - random() * 60 * 86_400_000, `/code/${files % 12}`];
  const lines = Array.from({ length: skewed(60, 2000) }, (_, at) =>
    callLines(id, cwd, new Date(start + at * 9000).toJSON()),
  );
  mkdirSync(join(home, `.claude/projects/-code-${files % 12}`), { recursive: true });
  last = join(home, `.claude/projects/-code-${files % 12}/${id}.jsonl`);
  writeFileSync(last, lines.join(""), { flush: true });
  [bytes, calls] = [bytes + Buffer.byteLength(lines.join("")), calls + lines.length];
}

function timed(...argv) {
  const start = performance.now();
  const { stdout, stderr } = spawnSync("/usr/bin/time", ["-f", "%M", ...argv], {
    cwd: home,
    env: { HOME: home, PATH: process.env.PATH },
    encoding: "utf8",
  });
  return {
    ms: performance.now() - start,
    megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024,
    totals: JSON.parse(stdout).totals,
  };
}
const ours = () => timed(process.execPath, cli, "usage", "--all", "--json", "--data", join(home, "data"));
const runs = { ccusage: [], first: [], second: [] };
for (let turn = 0; turn < Number(turns); turn++) {
  rmSync(join(home, "data"), { recursive: true, force: true });
  runs.first.push(ours());
  appendFileSync(last, callLines("more", "/code/0", new Date().toJSON()));
  runs.second.push(ours());
  runs.ccusage.push(timed(ccusage, "claude", "daily", "--json", "--offline"));
}
rmSync(home, { recursive: true });
console.log(`${files} files, ${calls} calls.`);
for (const [name, all] of Object.entries(runs)) {
  const ms = all.map((one) => one.ms).sort((a, b) => a - b)[all.length >> 1];
  console.log(
    `${name}: ${ms.toFixed(0)} ms, at most ${Math.max(...all.map((one) => one.megabytes)).toFixed(0)} MiB.`,
    JSON.stringify(all.at(-1).totals),
  );
}
