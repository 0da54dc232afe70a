// Times a task whose worker and check do nothing against the same steps done by hand, in turns. It makes branches, so give it a scratch clone.
//   node tools/measure/run-overhead.mjs <repository> <issue file> <source file> [turns]
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { cli } from "../setup.mjs";

const [cwd, given, source, turns = 9] = process.argv.slice(2);
const [issue, scratch] = [resolve(given), mkdtempSync(join(tmpdir(), "surefoot-overhead-"))];
const [config, tree] = [join(scratch, "config.yaml"), join(scratch, "tree")];
const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
const surefoot = (...args) =>
  JSON.parse(run(process.execPath, cli, "--data", join(scratch, "data"), "--json", ...args));
const timed = (work) => {
  const start = performance.now();
  work();
  return performance.now() - start;
};
writeFileSync(config, 'checks:\n  - { id: nothing, argv: ["true"] }\n');

const [byHand, asTask] = [[], []];
// The first turn warms the index.
for (let turn = -1; turn < Number(turns); turn++) {
  const bare = timed(() => {
    run("git", "worktree", "add", "--detach", tree);
    surefoot("brief", "--file", issue);
    appendFileSync(join(tree, source), `# ${turn}\n`);
    run("git", "-C", tree, "-c", "user.name=x", "-c", "user.email=x@example.com", "commit", "-am", "Edit");
  });
  run("git", "worktree", "remove", "--force", tree);
  const { id } = surefoot("task", "create", "--file", issue, "--config", config);
  const task = timed(() => surefoot("task", "run", id, "--command", `sh -c "echo '# ${turn}' >> ${source}"`));
  surefoot("task", "clean", id, "--force", "--apply");
  if (turn < 0) continue;
  byHand.push(bare);
  asTask.push(task);
}
rmSync(scratch, { recursive: true });
const [bare, task] = [byHand, asTask].map((times) => times.sort((a, b) => a - b)[times.length >> 1]);
console.log(`By hand: ${bare.toFixed(0)} ms. As a task: ${task.toFixed(0)} ms. Ratio: ${(task / bare).toFixed(2)}.`);
