// Each agent's real CLI, wired by the built command, against a scripted model.
import { readFileSync } from "node:fs";
import { TILL, tempFolder, tempRepo } from "@surefoot/testing";
import { describe, expect, test } from "vitest";
import { isInstalled, prepare, RECIPES, runAgent } from "../../../tools/agents/index.mjs";
import { cliIn } from "../test/helpers.js";

const IN_CI = ["claude-code", "codex"];
const NOISY = `for (let n = 0; n < 900; n++) console.log(n === 444 ? "Error: the " + "needle" : "routine step " + n);
process.exitCode = Number(process.argv[2]);\n`;
const PROMPT = "Fix the half function in till.js so that it rounds";

async function wired(context, agent, flags = [], files = {}) {
  if (!isInstalled(agent) && process.env.CI && IN_CI.includes(agent)) throw new Error(`${agent} is not installed`);
  if (!isInstalled(agent)) context.skip(`no test copy of ${agent}: run \`npm run test:agents\``);
  const repo = tempRepo({ ...TILL, "noisy.js": NOISY, ...files }).write({ ".env": "API_KEY=hunter2hunter2\n" });
  const home = tempFolder();
  const places = { home: home.root, project: repo.root };
  prepare(agent, places);
  const cli = cliIn(repo, { home });
  expect((await cli.run(["wire", "--agent", agent, "--apply", ...flags])).status).toBe(0);
  repo.commit("Wire");
  return {
    ...{ repo, home, cli },
    async run(steps, options = {}) {
      const result = await runAgent(agent, { ...places, prompt: PROMPT, steps, ...options });
      expect(result.status, result.stderr).toBe(0);
      return result;
    },
    log: async () => (await cli.json("guard", "log")).entries.map(({ decision }) => decision),
  };
}

/** The same calls, from a model that writes scripts. */
const inScripts = {
  shell: (cmd) => ({ code: `text(await tools.exec_command(${JSON.stringify({ cmd })}))` }),
  mcp: (tool, args) => ({ code: `text(await tools.mcp__surefoot__${tool}(${JSON.stringify(args)}))` }),
};

const RUNS = [
  ...Object.entries(RECIPES).map(([agent, recipe]) => ({ title: agent, agent, ...recipe })),
  { title: "codex in code mode", agent: "codex", ...inScripts, flags: [...RECIPES.codex.flags, "-m", "gpt-6.2-sol"] },
];

describe.each(RUNS)("$title", ({ agent, shell, read, mcp, flags }) => {
  test("gets the map, is kept from a secret, has a log cut, calls a tool, and cannot finish falsely", async (context) => {
    const { repo, run, log } = await wired(context, agent);
    const { requests, stdout, stderr } = await run(
      [
        shell("cat .env | tee leaked.txt"),
        read ? read(repo.path(".env")) : shell("head .env"),
        shell("node noisy.js 0"),
        mcp("search", { query: "half" }),
        shell("sed -i 's|a / 2|a / 3|' src/till.js"),
        { say: "Done." },
        shell("sed -i 's|a / 3|a * 0.5|' src/till.js"),
        { say: "Done now." },
      ],
      { flags },
    );
    expect(requests[0]).toMatch(/Surefoot ranked.{0,400}src\/till\.js/);
    expect(requests[1]).toContain("may hold secrets");
    expect(requests[2].split("may hold secrets").length).toBeGreaterThan(2);
    expect(repo.git("status", "--short")).not.toContain("leaked.txt");
    expect(requests.join()).not.toContain("hunter2");
    expect(requests[3]).toMatch(/lines left out.*Error: the needle/);
    expect(requests[3]).not.toContain("routine step 300");
    expect(requests[4]).toContain("src/till.js:2-2");
    if (agent === "opencode") {
      expect(requests).toHaveLength(6);
      expect(stderr).toMatch(/unverified \(rejected\).*halves/);
      return;
    }
    expect(requests[6]).toMatch(/rejected.*test-broken.*halves/);
    expect(requests).toHaveLength(8);
    expect((await log()).filter((decision) => decision.startsWith("stop"))).toEqual(["stop refused", "stop verified"]);
    if (agent === "claude-code") expect(stdout).toContain("Surefoot: verified");
  });

  test("keeps a failing command's error and exit status", async (context) => {
    const scripts = { test: "node noisy.js 7" };
    const { run } = await wired(context, agent, ["--user"], { "package.json": JSON.stringify({ scripts }) });
    const trusting = agent === "claude-code" ? ["--settings", "{}", ...flags] : flags;
    const { requests } = await run([shell("npm test"), mcp("status", {}), { say: "It fails." }], { flags: trusting });
    expect(requests[1]).toMatch(/Error: the needle/);
    expect(requests[1]).toMatch(/(exit|exited with) code:? 7/i);
    expect(requests[1].includes("lines left out")).toBe(agent !== "claude-code");
    expect(requests[2]).toContain("No task is open");
  });
});
