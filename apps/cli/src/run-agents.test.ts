// Each agent's real CLI as a worker, against a scripted model. SUREFOOT_TEST_RECORDINGS names a folder for its recordings.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { needs } from "@surefoot/testing";
import { describe, expect, test } from "vitest";
import { prepare, RECIPES, runAgent } from "../../../tools/agents/index.mjs";
import { needsAgent } from "../test/agents.js";
import { asFixture } from "../test/fixture.mjs";
import { CLI } from "../test/helpers.js";
import { BRANCH, DONE, FIX, SKIP, UNSKIP, workshop } from "../test/work.js";

const MODELS = { gemini: ["--model", "gemini-2.5-pro"], pi: ["--model", "mock/m"] };
const WORKERS = [
  ...Object.keys(RECIPES).map((agent) => ({ name: agent, agent, flags: ["--agent", agent, ...(MODELS[agent] ?? [])] })),
  { name: "acp", agent: "copilot", flags: ["--agent", "acp", "--command", "copilot --acp"] },
];

describe.each(WORKERS)("$name", ({ name, agent, flags }) => {
  async function hired(context) {
    needs(context, "bwrap");
    needsAgent(context, agent);
    const shop = workshop();
    const { repo, home, desk, cli } = shop;
    const places = { home: home.root, project: repo.root };
    prepare(agent, places);
    const words = ["task", "run", await shop.create(), ...flags, "--record", desk.root, "--data", cli.data, "--json"];
    const run = async (steps, title) => {
      const result = await runAgent(agent, { ...places, steps, argv: [process.execPath, CLI, ...words] });
      const report = JSON.parse(result.stdout);
      const kept = process.env.SUREFOOT_TEST_RECORDINGS;
      if (kept) {
        const { stdout } = await cli.run(["recording", "redact", report.sessions.at(-1).recording]);
        writeFileSync(join(kept, `${name}-${title}.ndjson`), asFixture(stdout));
      }
      return { ...result, report };
    };
    return { ...shop, run };
  }

  test("is refused a false finish, and then gets its branch", { timeout: 300_000 }, async (context) => {
    const { repo, run, checkout } = await hired(context);
    const [before, { shell }] = [checkout(), RECIPES[agent]];
    const steps = [shell(SKIP), DONE, shell("surefoot gate approve"), shell(`${UNSKIP}; ${FIX}`), DONE];
    const { report, requests, calls, status } = await run(steps, "fix");
    expect(report).toMatchObject({ state: "accepted", attempts: 2, branch: BRANCH });
    expect(status).toBe(0);
    expect(requests[0]).toMatch(/Fix half in till\.js.*src\/till\.js/);
    expect(requests[2]).toMatch(/not accepted.*halves/);
    expect(repo.git("diff", "--name-only", "main", BRANCH)).toBe("src/till.js");
    expect(checkout()).toEqual(before);
    if (name === "acp") return expect(report.spent.tokens).toBeNull();
    expect(requests[3]).toContain("is for the user to decide");
    expect(report.sessions).toMatchObject(Array(2).fill({ hooks: "fired", confinement: "fence", said: "Done." }));
    expect(report.spent).toMatchObject({ turns: calls, tokens: calls * 1150 });
  });

  test("uses no attempt when its login is refused", { timeout: 300_000 }, async (context) => {
    const { report, status } = await (await hired(context)).run([{ status: 401 }], "401");
    expect(report).toMatchObject({ state: "error", cause: "logged-out", attempts: 0 });
    expect(status).toBe(2);
  });
});
