// Times `scan`, with a warm index, against jscpd. It edits one file and puts it back.
//   node tools/measure/scan-speed.mjs <repository> <source file> <jscpd's program> [turns]
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cli } from "../setup.mjs";

const [cwd, source, jscpd, turns = 5] = process.argv.slice(2);
const [data, path] = [mkdtempSync(join(tmpdir(), "surefoot-scan-")), join(cwd, source)];
const original = readFileSync(path);
function timed(program, ...args) {
  const start = performance.now();
  execFileSync(program, args, { cwd, stdio: "ignore" });
  return performance.now() - start;
}
const surefoot = (command) => timed(process.execPath, cli, command, "--data", data);

const runs = { jscpd: [], first: [], rescan: [] };
for (let turn = 0; turn < Number(turns); turn++) {
  surefoot("index");
  rmSync(join(data, "repositories", readdirSync(join(data, "repositories"))[0], "scan"), {
    recursive: true,
    force: true,
  });
  runs.first.push(surefoot("scan"));
  appendFileSync(path, "\n");
  runs.rescan.push(surefoot("scan"));
  runs.jscpd.push(timed(jscpd, "--silent", "."));
}
writeFileSync(path, original);
rmSync(data, { recursive: true });
for (const [name, all] of Object.entries(runs))
  console.log(`${name}: ${all.sort((a, b) => a - b)[all.length >> 1].toFixed(0)} ms`);
