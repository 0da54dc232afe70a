// node tools/compatibility/store.mjs <name>
// Uses the built command, and stores the repository and the data folder that result, with what the command then reads
// from them. Add one for each release that changes what is stored, and never change an old one.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cli, fail, root } from "../setup.mjs";

const target = join(root, "tools/compatibility/stored", process.argv[2] ?? "");
if (existsSync(target)) fail(`${target} exists.`, "Give a new name.");
// The journal keeps some paths, and none should be a developer's own.
const folder = "/tmp/surefoot-stored";
mkdirSync(folder);
const shop = join(folder, "shop");
const env = { PATH: process.env.PATH, HOME: join(folder, "home"), SUREFOOT_DATA: join(folder, "data") };
const git = (...args) =>
  execFileSync("git", ["-c", "user.name=Fixture", "-c", "user.email=fixture@localhost", ...args], { cwd: shop, env });

function write(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(shop, path)), { recursive: true });
    writeFileSync(join(shop, path), text);
  }
}

function surefoot(...words) {
  const reply = JSON.parse(
    spawnSync(process.execPath, [cli, ...words, "--json"], { cwd: shop, env, encoding: "utf8" }).stdout,
  );
  return reply.error ? fail(`${words.join(" ")}: ${reply.error.message}`, reply.error.hint) : reply;
}

const testOf = (name, call, result) =>
  `import assert from "node:assert";\nimport test from "node:test";\nimport * as till from "../till.js";\ntest("${name}", () => assert.equal(till.${call}, ${result}));\n`;
const ADD = "export const add = (a, b) => a + b;\n";
const HALF = "export const half = (a) => a / 2;";
write({
  "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  "README.md": "See [the rules](rules.md), and [the prices](prices.md).\n",
  "till.js": ADD,
  "test/add.test.js": testOf("adds", "add(1, 2)", 3),
  "../suite.yaml": JSON.stringify({
    ...{
      name: "stored",
      repeats: 1,
      tasks: { repository: "shop", history: 1 },
      evaluator: { test: ["node", "--test", "{tests}"] },
    },
    ...{
      worker: { argv: ["sh", "-c", `grep -q Confidence && echo '${HALF}' >> till.js; true`] },
      arms: [{ name: "bare" }, { name: "briefed", with: ["brief"] }],
    },
  }),
});
git("init", "--quiet", "--template=", "--initial-branch=main");
git("add", "--all");
git("commit", "--quiet", "--message=Start");
write({ "till.js": `${ADD}${HALF}\n`, "test/half.test.js": testOf("halves", "half(4)", 2) });
git("add", "--all");
git("commit", "--quiet", "--message=Let the till halve a price");

for (const verb of ["freeze", "run"]) surefoot("bench", "campaign", verb, "../suite.yaml");
surefoot("bench", "locate", "--from-history");
surefoot("task", "create", "--title", "Say what the till is for");
surefoot("task", "run", "t-1", "--command", "sh -c 'echo // For prices. >> till.js'", "--max-minutes", "5");
surefoot("task", "apply", "t-1");
surefoot("task", "clean", "--apply");
surefoot("task", "run", surefoot("task", "create", "--title", "Do nothing").id, "--command", "true", "--attempts", "1");
surefoot("task", "clean", "t-2", "--force", "--apply");
surefoot("note", "add", "Prices are in cents, even at the café.", "--path", "till.js");
surefoot("findings", "dismiss", surefoot("scan").findings[0].id, "--reason", "It is being written.");
surefoot("sentinel", "--apply");
surefoot("task", "start", "--title", "Drop the test of halves", "--requirement", "Adding still works");
surefoot("task", "answer", "The code stays.");
rmSync(join(shop, "test/half.test.js"));
surefoot("gate", "approve", surefoot("verify").gate, "--note", "Nobody halves.");
surefoot("task", "finish");
surefoot("backup", "../journal.backup");

const QUESTIONS = [
  "task list",
  "gate list --all",
  "note list",
  "attest",
  "trace",
  "findings --state dismissed",
  "sentinel status",
  "bench campaign report ../suite.yaml",
];
const answers = Object.fromEntries(QUESTIONS.map((question) => [question, surefoot(...question.split(" "))]));
const [id] = readdirSync(join(folder, "data/repositories"));
rmSync(join(folder, "data/repositories", id, "keys/signing.key.pem"));
mkdirSync(target, { recursive: true });
writeFileSync(join(target, "answers.json"), `${JSON.stringify(answers)}\n`);
execFileSync(
  "tar",
  ["czf", join(target, "folder.tar.gz"), "--owner=0", "--group=0", "shop", "data", "suite.yaml", "journal.backup"],
  { cwd: folder },
);
rmSync(folder, { recursive: true });
