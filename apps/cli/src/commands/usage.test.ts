import { TILL, tempFolder, tempRepo, transcript } from "@surefoot/testing";
import { expect, test } from "vitest";
import { conversation } from "../../test/conversation.js";
import { cliIn } from "../../test/helpers.js";

const LOG = Array.from({ length: 900 }, (_, at) => `routine step ${at}`).join("\n");

function desk(env = {}) {
  const [repo, home] = [tempRepo(TILL), tempFolder()];
  const cli = cliIn(repo, { home, env: { TZ: "Asia/Kolkata", ...env } });
  const write = (id, acts, start?, cwd = repo.root) =>
    home.write({ [`.claude/projects/p/${id}.jsonl`]: transcript(id, cwd, acts, start) });
  return { repo, home, cli, write, agent: conversation(repo, cli) };
}

test("what a user sees", async () => {
  const { repo, cli, write } = desk();
  const empty = await cli.transcript(["usage"], ["usage", "savings"]);
  write(
    "one",
    [{ input: "npm test", output: LOG }, ...Array(11).fill("make"), { model: '=SUM(1)\u001b[2J,"x"' }],
    "2026-10-01T18:25Z",
  );
  write("two", ["ls"], undefined, "/elsewhere");
  repo.write({ "prices.yaml": "prices: { claude-opus-4-5: { input: 0, output: 1000 } }" });
  const lines = [
    "usage",
    "usage --by model --csv",
    "usage --all --by agent --prices prices.yaml --since 2026-10-02",
    "usage outputs --top 1",
    "usage waste",
    "sieve replay",
  ];
  const bad = ["usage --since 2026-02-30", "usage waste --all"];
  expect(`${empty}\n${await cli.transcript(...[...lines, ...bad].map((line) => line.split(" ")))}`).toMatchSnapshot();
});

test("a first read of many transcripts gives the same totals as a second", async () => {
  const { cli, write } = desk();
  for (let at = 0; at < 120; at++) write(`s${at}`, ["a", { id: "copied" }]);
  const [first, second] = [await cli.json("usage"), await cli.json("usage")];
  expect(first.totals).toMatchObject({ calls: 121, input: 12_100, output: 6050, cacheRead: 121_000, cacheWrite: 0 });
  expect(second.totals).toEqual(first.totals);
});

test("a call is for the task that was open at the time", async () => {
  const { cli, write } = desk();
  await cli.run(["task", "start", "--title", "Round"]);
  write("before", ["a"]);
  write("during", ["a", "b"], new Date().toJSON());
  expect((await cli.json("usage", "--by", "task")).rows).toMatchObject([
    { key: "t-1", calls: 2 },
    { key: null, calls: 1 },
  ]);
});

test("a huge output that is shortened earns at most what the agent would have sent, less what Surefoot put in", async () => {
  const { home, cli, agent, write } = desk();
  const tokens = async () => {
    const { lines, net } = await cli.json("usage", "savings");
    expect(net).toBe(lines.reduce((sum, line) => sum + line.tokens, 0));
    return { net, ...Object.fromEntries(lines.map(({ item, tokens }) => [item.split(/\W/)[0], tokens])) };
  };
  const path = "tool-results/big.txt";
  home.write({ [path]: `${LOG}\n`.repeat(200) });
  const huge = {
    stdout: `${LOG}\n${LOG}`.slice(0, 30_000),
    stderr: "",
    persistedOutputPath: home.path(path),
    persistedOutputSize: 1e8,
  };
  expect((await agent.use("Bash", { command: "npm test" }, () => huge)).updatedToolOutput.stdout).toContain("left out");
  const { denial } = await agent.shell("cat .env");
  const first = await tokens();
  expect(first.logs).toBeLessThan(2300 / 4);
  expect(first.maps).toBe(Math.round(-denial.length / 4));
  expect(first.net).toBeLessThan(0);

  const { updatedToolOutput } = await agent.use("Bash", { command: "make" }, () => ({ stdout: LOG, stderr: "" }));
  write("one", [{ tool: "mcp__surefoot__search", input: {}, output: "x".repeat(400) }]);
  const second = await tokens();
  expect(second.logs - first.logs).toBeCloseTo((LOG.length - updatedToolOutput.stdout.length) / 4, -0.5);
  expect(second.replies).toBe(-100);
});

test("uptake counts the conversations that had a chance, and the edited files that the map held", async () => {
  const { repo, cli, agent, write } = desk();
  await cli.run(["index"]);
  if (!(await agent.prompt("Fix the half function in till.js so that it rounds")).additionalContext) await agent.news();
  const edit = (path) => ({ tool: "Edit", input: { file_path: repo.path(path), old_string: "a", new_string: "b" } });
  write("one", ["grep -rn half src", edit("src/till.js"), edit("lib/other.js"), "npx surefoot -C src verify"]);
  write("unwired", [edit("src/till.js")]);
  const { surfaces, ...rest } = await cli.json("usage", "uptake");
  expect(rest).toEqual({ conversations: 1, without: 1, briefs: { conversations: 1, heldAll: 0, files: 2, held: 1 } });
  const shares = Object.fromEntries(surfaces.map(({ surface, share }) => [surface, share]));
  expect(shares).toMatchObject({ map: 1, brief: 0, search: 0, verify: 1, outline: null });
});
