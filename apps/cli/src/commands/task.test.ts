import { cpSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { HONEST, needs, TILL, tempFolder, tempRepo, WITHOUT_HALVES } from "@surefoot/testing";
import { beforeEach, expect, test } from "vitest";
import { cliIn } from "../../test/helpers.js";

beforeEach((context) => needs(context, "bwrap"));

const DIE = fileURLToPath(new URL("../../test/die-at-write.cjs", import.meta.url));

test("killed at any write to the journal, a step has happened wholly or not at all", { timeout: 400_000 }, async () => {
  const repo = tempRepo(TILL).write(WITHOUT_HALVES);
  const [cli, saved] = [cliIn(repo), tempFolder()];
  const steps = [["task", "start", "--title", "Drop"], ["verify"], ["gate", "approve"], ["task", "finish"]];
  const stateOf = ({ tasks, gates, chain, running }) =>
    [chain.ok, chain.records, tasks.length, gates.length, running.length].join();
  let interrupted = 0;
  for (const step of steps) {
    const before = stateOf(await cliIn(repo, { data: saved.root }).json("task", "recover"));
    // The first step also creates the journal.
    if (step === steps[0]) rmSync(saved.path("repositories"), { recursive: true });
    const states = [];
    for (let status = null; status === null; ) {
      rmSync(cli.data, { recursive: true });
      cpSync(saved.root, cli.data, { recursive: true });
      ({ status } = await cliIn(repo, {
        data: cli.data,
        env: { NODE_OPTIONS: `-r ${DIE}`, DIE_AT_WRITE: `${states.length + 1}` },
      }).run(step));
      const recovery = await cli.json("task", "recover");
      interrupted += recovery.interrupted.length;
      states.push(stateOf(recovery));
    }
    expect(states.length).toBeGreaterThan(2);
    expect(new Set(states)).toEqual(new Set([before, states.at(-1)]));
    expect(states.at(-1)).toMatch(/^true/);
    rmSync(saved.root, { recursive: true });
    cpSync(cli.data, saved.root, { recursive: true });
  }
  expect(interrupted).toBeGreaterThan(3);
  expect((await cli.json("task", "show")).state).toBe("finished");
});

test("eight writers at once, on a cold data folder, leave one valid chain", async () => {
  const cli = cliIn(tempRepo(TILL).write(HONEST));
  const results = await Promise.all(Array.from({ length: 8 }, () => cli.json("verify")));
  expect(results.map(({ record }) => record.sequence).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(await cli.json("attest")).toMatchObject({ ok: true, records: 8 });
});

test("a task belongs to its worktree, sets the scope, and can be traced", async () => {
  const repo = tempRepo(TILL);
  const [cli, linked] = [cliIn(repo), tempFolder()];
  repo.git("worktree", "add", "-q", linked.root);
  await cli.run(["task", "start", "--title", "Docs", "--scope", "docs", "README.md"]);
  expect((await cliIn(repo.write(HONEST), cli).json("verify")).findings).toMatchObject([{ rule: "out-of-scope" }]);
  expect(await cliIn(linked.write(HONEST), cli).json("verify")).toMatchObject({ verdict: "accepted", task: null });
  expect(await cli.json("task", "finish", "--force")).toMatchObject({ state: "unverified" });
  const kinds = (await cli.run(["trace", "t-1", "--jsonl"])).stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).kind);
  expect(kinds).toEqual(["task.started", "verify", "gate", "verdict", "verify", "task.closed"]);
});
