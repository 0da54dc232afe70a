// Each agent's real CLI, wired by the built command, against a scripted model.

import { appendFileSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { TILL, tempFolder, tempRepo } from "@surefoot/testing";
import { describe, expect, test } from "vitest";
import { prepare, RECIPES, runAgent } from "../../../tools/agents/index.mjs";
import { needsAgent } from "../test/agents.js";
import { cliIn } from "../test/helpers.js";

const NOISY = `for (let n = 0; n < 900; n++) console.log(n === 444 ? "Error: the " + "needle" : "routine step " + n);
process.exitCode = Number(process.argv[2]);\n`;
const FAILING = { "package.json": JSON.stringify({ scripts: { test: "node noisy.js 7" } }) };
const PROMPT = "Fix the half function in till.js so that it rounds";

async function wired(context, agent, flags = [], files = {}) {
  needsAgent(context, agent);
  const repo = tempRepo({ ...TILL, "noisy.js": NOISY, ...files }).write({
    ".env": "API_KEY=hunter2hunter2\n",
    "secrets.json": '"hunter2"',
  });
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
        read ? read(repo.path("secrets.json")) : shell("head .env"),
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

  test("wired for the user, keeps a failing command's error and exit status", async (context) => {
    const { run, home } = await wired(context, agent, ["--user"], FAILING);
    if (agent === "claude-code") home.write({ ".claude/settings.json": allowing(home, { allow: ["Bash"] }) });
    const { requests } = await run([shell("npm test"), mcp("status", {}), { say: "It fails." }], { flags });
    expect(requests[1]).toMatch(/lines left out.*Error: the needle/);
    expect(requests[1]).toMatch(/(exit|exited with) code:? 7/i);
    expect(requests[2]).toContain("No task is open");
  });
});

function allowing(home, permissions) {
  return JSON.stringify({ ...JSON.parse(readFileSync(home.path(".claude/settings.json"), "utf8")), permissions });
}

describe("claude-code", () => {
  const { shell, read, argv } = RECIPES["claude-code"];
  const flags = ["--permission-mode", "default"];

  test.for([
    [{ allow: ["Bash"], deny: ["Bash(npm test)"] }, false],
    [{ allow: ["Bash"], ask: ["Bash(npm test:*)"] }, false],
    [{ allow: ["Bash(npm test)"] }, true],
  ])("the user's own rules still decide on a check: %j", async ([permissions, runs], context) => {
    const { run, home } = await wired(context, "claude-code", ["--user"], FAILING);
    home.write({ ".claude/settings.json": allowing(home, permissions) });
    const { requests } = await run([shell("npm test"), { say: "So." }], { flags });
    expect(requests[1].includes("routine step 1")).toBe(runs);
  });

  test("wired locally, a repeat is denied, and a compaction brings the task and the file back", async (context) => {
    const { run, repo, cli, log } = await wired(context, "claude-code", ["--local"], {
      "long.txt": "some words\n".repeat(200),
    });
    expect(repo.git("show", "--name-only", "--format=")).toBe("secrets.json");
    await cli.run(["task", "start", "--title", "Round the halves"]);
    const again = [
      shell("cat long.txt"),
      shell("cat long.txt"),
      RECIPES["claude-code"].mcp("status", {}),
      read(repo.path("long.txt")),
      { say: "Read." },
    ];
    const { requests } = await run(again);
    expect(requests[2]).toContain("has not changed since");
    expect(requests[3]).toContain("Task t-1");
    await run([{ say: "<summary>Some reading.</summary>" }], { argv: [...argv("/compact"), "-c"] });
    const after = await run([shell("cat long.txt"), { say: "Read." }], {
      argv: [...argv("go on"), "-c", ...RECIPES["claude-code"].flags],
    });
    expect(after.requests[0]).toMatch(/Where the work stands.*Round the halves/);
    expect((await log()).filter((decision) => decision === "denied")).toHaveLength(1);
  });

  test("the plugin is valid, and guards a project that is not wired", async (context) => {
    const { run, cli } = await wired(context, "claude-code", ["--plugin"]);
    expect((await cli.json("unwire")).changes).toEqual([]);
    const plugin = fileURLToPath(new URL("../../../packages/provider-bridge/claude-plugin", import.meta.url));
    expect((await run([], { argv: ["claude", "plugin", "validate", plugin] })).stdout).toMatch(/Validation passed\s*$/);
    const { requests } = await run([shell("cat .env"), { say: "No." }], {
      flags: [...RECIPES["claude-code"].flags, "--plugin-dir", plugin],
    });
    expect(requests[1]).toContain("may hold secrets");
  });
});

test("codex skips hooks for just as long as `wire status` says that they are untrusted", async (context) => {
  const { run, cli, home, repo } = await wired(context, "codex");
  const denies = async () =>
    (
      await run([RECIPES.codex.shell("cat .env"), { say: "So." }], { flags: ["-s", "workspace-write"] })
    ).requests[1].includes("may hold secrets");
  const problems = async () => (await cli.json("wire", "status")).agents.find(({ id }) => id === "codex").problems;
  expect([await denies(), await problems()]).toEqual([
    false,
    [expect.objectContaining({ message: expect.stringContaining("untrusted") })],
  ]);
  const asks = [
    { id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } },
    { method: "initialized" },
    { id: 2, method: "hooks/list", params: { cwds: [repo.root] } },
  ];
  const { stdout } = await run([], {
    argv: ["codex", "app-server"],
    input: { text: asks.map((ask) => `${JSON.stringify(ask)}\n`).join(""), until: '"id":2' },
  });
  const { hooks } = JSON.parse(stdout.split("\n").find((line) => line.includes('"id":2'))).result.data[0];
  appendFileSync(
    home.path(".codex/config.toml"),
    hooks.map(({ key, currentHash }) => `[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`).join(""),
  );
  expect([await denies(), await problems()]).toEqual([true, []]);
});

test("copilot, which also runs another agent's hooks, is answered once", async (context) => {
  const { run, cli, log } = await wired(context, "copilot");
  await cli.run(["wire", "--agent", "claude-code", "--apply"]);
  await run([RECIPES.copilot.shell("cat .env"), { say: "No." }]);
  expect(await log()).toEqual(["mapped", "denied"]);
});
