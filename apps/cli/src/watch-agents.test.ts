// Each agent's real CLI against a scripted model: its own transcripts, and the foreman.
import { needs, TILL, tempFolder, tempRepo } from "@surefoot/testing";
import { describe, expect, test } from "vitest";
import { prepare, RECIPES, runAgent } from "../../../tools/agents/index.mjs";
import { lifeOf } from "../../../tools/agents/lives.mjs";
import { COST } from "../../../tools/agents/model.mjs";
import { needsAgent } from "../test/agents.js";
import { CLI, cliIn } from "../test/helpers.js";
import { DONE, FIX, workshop } from "../test/work.js";

const MODELS = { gemini: ["--model", "gemini-2.5-pro"], pi: ["--model", "mock/m"] };
/** The call for its title. */
const UNRECORDED = { opencode: 1 };
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at)).flat();

function placed(context, agent, repo, home = tempFolder()) {
  needsAgent(context, agent);
  const places = { home: home.root, project: repo.root };
  prepare(agent, places);
  return {
    cli: cliIn(repo, { home }),
    run: (options) => runAgent(agent, { ...places, prompt: "Fix a.txt", ...options }),
  };
}

describe.each(Object.entries(RECIPES))("%s", (agent, { shell }) => {
  test("has totals that are exactly what the model reported", { timeout: 300_000 }, async (context) => {
    const { cli, run } = placed(context, agent, tempRepo({ "a.txt": "one\n" }));
    let [calls, extra, last] = [-(UNRECORDED[agent] ?? 0), 0, ""];
    for (const planned of lifeOf(agent)) {
      const options = typeof planned === "function" ? planned(last) : planned;
      const result = await run(options);
      expect(result.calls, result.stderr).toBeGreaterThan(0);
      [calls, extra, last] = [calls + result.calls, extra + (options.extraInput ?? 0), result.stdout];
      const totals = {
        calls,
        input: calls * COST.input + extra,
        output: calls * COST.output,
        cacheRead: calls * COST.cacheRead,
        cacheWrite: 0,
      };
      expect((await cli.json("usage")).totals).toMatchObject(totals);
    }
    const { outputs } = await cli.json("usage", "outputs", "--top", "99");
    expect(outputs.filter(({ what }) => what === "cat a.txt; exit 3")).toMatchObject([{ turn: 1, agent }]);
  });

  test("is steered in a run when it loops, and then stopped", { timeout: 300_000 }, async (context) => {
    needs(context, "bwrap");
    const { repo, home, cli, create } = workshop();
    // Gemini ends a loop itself if each call's arguments are the same.
    const { name, args } = shell("cat src/till.js");
    const steps = times(400, (at) => ({
      name,
      args: { ...args, ...(args.description && { description: `Try ${at}` }) },
    }));
    const words = [
      "task",
      "run",
      await create(),
      "--agent",
      agent,
      ...(MODELS[agent] ?? []),
      "--attempts",
      "1",
      "--data",
      cli.data,
      "--json",
    ];
    const { stdout, requests } = await placed(context, agent, repo, home).run({
      steps,
      argv: [process.execPath, CLI, ...words],
    });
    expect(JSON.parse(stdout)).toMatchObject({ state: "escalated", cause: "stuck" });
    expect(requests.at(-1)).toContain("Surefoot's foreman");
    expect(requests.length).toBeLessThan(steps.length);
  });
});

describe("with Claude Code's hooks set to steer", () => {
  const { shell } = RECIPES["claude-code"];
  async function wired(context, steps) {
    const repo = tempRepo({ ...TILL, ".surefoot/config.yaml": "foreman: { mode: steer }\nverify: { onStop: off }" });
    const { cli, run } = placed(context, "claude-code", repo);
    await cli.run(["wire", "--agent", "claude-code", "--apply"]);
    return { ...(await run({ steps })), log: await cli.json("foreman", "log") };
  }

  test.for(["node -p 1", "node missing.js"])(
    "a loop of `%s` is steered, and then stopped",
    async (command, context) => {
      const { requests } = await wired(
        context,
        times(30, () => shell(command)),
      );
      expect(requests.findIndex((body) => body.includes("Surefoot's foreman"))).toBe(8);
      expect(requests.length).toBeLessThanOrEqual(17);
    },
  );

  test("a long healthy run draws nothing", async (context) => {
    const round = (at) => [
      shell("cat src/till.js"),
      shell(`echo '// ${at}' >> src/till.js`),
      shell("node src/till.js"),
      shell("sleep 0; ls"),
    ];
    const { requests, log } = await wired(context, [...times(10, round), shell(FIX), DONE]);
    expect(requests).toHaveLength(42);
    expect(requests.at(-1)).not.toContain("foreman");
    expect(log).toEqual({ total: 10, assessments: [] });
  });
});
