// A campaign on a real repository's history, with Claude Code's real CLI and a model that has differences planted in it.
// It prints the report, and how far its statistics are from SciPy's. It needs `npm run test:agents` to have been run.
//   node tools/measure/campaign.mjs <repository> <a new folder> <tasks> <repeats> <the test command's words>
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { runAgent } from "../agents/index.mjs";
import { planted } from "../agents/planted.mjs";
import { cli } from "../setup.mjs";

const [given, place, history, repeats, ...test] = process.argv.slice(2);
const [repository, folder] = [resolve(given), resolve(place)];
const suite = {
  ...{ name: "planted", scripted: true, repeats: Number(repeats), tasks: { repository, history: Number(history) } },
  ...{ worker: { agent: "claude-code", model: "claude-sonnet-4-5" }, limits: { attempts: 1 }, evaluator: { test } },
};
mkdirSync(join(folder, "home"), { recursive: true });
writeFileSync(join(folder, "suite.yaml"), JSON.stringify(suite));
const words = (...more) => [
  cli,
  "bench",
  "campaign",
  ...more,
  join(folder, "suite.yaml"),
  "--data",
  join(folder, "data"),
];
const ask = (...more) =>
  execFileSync(process.execPath, words(...more), { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const { admitted, refused } = JSON.parse(ask("validate", "--json"));
console.log(`${admitted.length} tasks were admitted, and ${refused.length} refused.`);
ask("freeze");
const { stdout, stderr } = await runAgent("claude-code", {
  ...{
    home: join(folder, "home"),
    project: folder,
    timeout: 3_600_000,
    steps: planted("claude-code", repository, admitted),
  },
  argv: [process.execPath, ...words("run", "--jobs", "2", "--quiet")],
  path: test[0].includes("/") ? [dirname(test[0])] : [],
});
console.log(`${stdout}${stderr}\n${ask("report")}`);
const checker = fileURLToPath(new URL("scipy_check.py", import.meta.url));
console.log(
  execFileSync(process.env.SUREFOOT_TEST_PYTHON ?? "python3", [checker], {
    input: ask("report", "--json"),
    encoding: "utf8",
  }),
);
