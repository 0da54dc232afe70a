// The native worker, and with it the budgets and reviews, against a scripted model.
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { needs } from "@surefoot/testing";
import { beforeEach, expect, test } from "vitest";
import { BRANCH, DONE, edit, MEND, run, SKIP, scripted, UNSKIP, workshop } from "../../test/work.js";

beforeEach((context) => needs(context, "bwrap"));

const READ = { name: "read", args: { path: "src/till.js" } };
const lastOf = (request) => JSON.parse(request).messages.at(-1).content;
const config = (run, more = {}) => ({ ".surefoot/config.yaml": JSON.stringify({ run, ...more }) });

test("it is refused a false finish, uses each tool, and gets its branch", async () => {
  const { repo, cli, create } = workshop();
  const looks = [{ name: "brief", args: { text: "half" } }, { name: "search", args: { query: "half" } }, READ];
  const model = await scripted([run(SKIP), DONE, ...looks, run(UNSKIP), MEND, { name: "verify", args: {} }, DONE]);
  const report = await cli.json("task", "run", await create(), ...model.flags);
  expect(report).toMatchObject({
    state: "accepted",
    attempts: 2,
    spent: { turns: 9, tokens: 9 * 1150, dollars: null },
  });
  const told = model.requests.map(lastOf);
  expect(told[2]).toMatch(/not accepted.*halves/s);
  for (const reply of told.slice(3, 6)) expect(reply).toContain("a / 3");
  expect(told[8]).toBe("The checks pass.");
  expect(repo.git("diff", "--name-only", "main", BRANCH)).toBe("src/till.js");
});

test("writes outside the scope, to secrets and through links are refused, and its commands are confined", async () => {
  const { repo, desk, cli, create } = workshop({
    "package.json": '{ "type": "module", "scripts": { "test": "node --test test/till.test.js" } }',
    "src/crlf.js": "// a\r\n// b\r\n",
    "src/writer.cjs": 'require("fs").writeFileSync("README.md", "x");',
  });
  symlinkSync(desk.root, repo.path("src/out"));
  repo.commit("Link");
  const refusals = [
    [edit("README.md", null, "x"), /outside the task's scope/],
    [edit("src/.env", null, "x"), /holds secrets/],
    [edit("src/out/x", null, "x"), /symbolic link/],
    [edit("../x", null, "x"), /not among the repository's files/],
    [edit("src/../.git", null, "x"), /not among the repository's files/],
    [edit("src/till.js", "export", "x"), /2 times/],
    [run("echo x > src/out/x"), /Exit status [12]|outside/],
    [edit("src/till.js", "", "x"), /is empty/],
    [run("echo A=2 > src/.env"), /holds secrets/],
    [run("node src/writer.cjs"), /was undone/],
    [{ name: "read", rawArgs: '{"path": ' }, /must be a JSON object/],
    [{ name: "teleport", args: {} }, /no tool teleport/],
  ];
  const steps = [...refusals.map(([step]) => step), edit("src/crlf.js", "a\n// b", "c\n// d"), MEND, DONE];
  const model = await scripted(steps);
  const { state, worktree, findings } = await cli.json("task", "run", await create("--scope", "src"), ...model.flags);
  for (const [at, [, said]] of refusals.entries()) expect(lastOf(model.requests[at + 1])).toMatch(said);
  expect([state, findings]).toEqual(["accepted", []]);
  expect(readFileSync(join(worktree, "src/crlf.js"), "utf8")).toBe("// c\r\n// d\r\n");
  expect([desk.path("x"), join(worktree, "README.md"), join(worktree, "src/.env")].filter(existsSync)).toEqual([]);
});

test("trouble with the model ends in a named state, with the work kept", async () => {
  const { cli, create } = workshop({}, { SUREFOOT_MODEL_KEY: "plain-words" });
  const id = await create();
  const troubles = {
    "rate-limited": [MEND, { status: 429 }],
    "logged-out": [{ status: 401, say: "plain-words is no key" }],
    "cut-off": [{ ...DONE, cutAt: 40 }],
    malformed: Array(9).fill({ name: "edit", rawArgs: "{" }),
  };
  for (const [cause, steps] of Object.entries(troubles)) {
    const report = await cli.json("task", "run", id, ...(await scripted(steps)).flags);
    expect(report).toMatchObject({ state: "error", cause, attempts: 0 });
    expect(JSON.stringify(report)).not.toContain("plain-words");
  }
  expect((await cli.json("task", "run", id, ...(await scripted([DONE])).flags)).state).toBe("accepted");
});

test("a limit stops the run, and raising it waits for a person", async () => {
  const { cli, create } = workshop(config({}, { prices: { m: { input: 100, output: 0, cacheRead: 0 } } }));
  const [id, model] = [await create(), await scripted([READ, READ, MEND, DONE])];
  expect(await cli.json("task", "run", id, ...model.flags, "--max-dollars", "0.02")).toMatchObject({
    ...{ state: "over-budget", cause: "dollars" },
    spent: { turns: 2, dollars: 0.02 },
  });
  const { state, gate } = await cli.json("task", "run", id, "--max-dollars", "1");
  expect([state, model.calls()]).toEqual(["needs-review", 2]);
  await cli.run(["gate", "approve", gate]);
  expect(await cli.json("task", "run", id)).toMatchObject({ state: "accepted", limits: { dollars: 1 } });

  const unpriced = [...(await scripted(() => READ)).flags, "--model", "other", "--max-dollars", "1"];
  expect((await cli.json("task", "run", await create(), ...unpriced)).error.message).toContain("other has no price");
});

test("four tasks at once keep apart, and share the day's budget to within the calls in flight", async () => {
  const { repo, cli, create } = workshop(config({ day: { turns: 30 } }));
  const ids = [await create(), await create(), await create(), await create()];
  // Nobody is answered until all four have asked.
  const together = (stepsOf) => {
    let [arrived, open] = [0, () => {}];
    const all = new Promise((resolve) => {
      open = resolve;
    });
    const modelFor = (id) => {
      const steps = stepsOf(id);
      return scripted(async () => {
        if (++arrived === ids.length) open();
        await all;
        return steps.shift() ?? READ;
      });
    };
    return async (id) => cli.json("task", "run", id, ...(await modelFor(id)).flags);
  };
  const reports = await Promise.all(ids.map(together((id) => [edit(`${id}.md`, null, id), MEND, DONE])));
  expect(reports.map(({ branch }) => repo.git("diff", "--name-only", "main", branch))).toEqual(
    ids.map((id) => `src/till.js\n${id}.md`),
  );
  expect(await cli.json("attest")).toMatchObject({ ok: true, records: 4 });

  const more = [await create(), await create(), await create(), await create()];
  const endless = await Promise.all(more.map(together(() => [])));
  expect(endless).toMatchObject(Array(4).fill({ state: "over-budget", why: expect.stringContaining("day's limit") }));
  const turns = [...reports, ...endless].reduce((sum, { spent }) => sum + spent.turns, 0);
  expect(turns).toBeGreaterThanOrEqual(30);
  expect(turns).toBeLessThan(30 + 4);

  repo.write(config({ day: { turns: 99 } }));
  expect(await cli.json("task", "run", more[0])).toMatchObject({ state: "needs-review", cause: "limit-raised" });
});

test("a review from the worker's vendor is a fallback, and does not satisfy a policy that asks for another", async () => {
  const { cli, create } = workshop(config({ review: "other-vendor" }));
  const opinion = { say: 'Well. {"approves": false, "summary": "Odd.", "concerns": ["src/till.js:2"]}' };
  const model = await scripted([MEND, DONE, opinion, MEND, opinion]);
  const words = ["task", "run", await create(), ...model.flags, "--model", "qwen3"];
  expect((await cli.json(...words)).error.code).toBe("REVIEW_REQUIRED");
  expect(await cli.json(...words, "--review", "native", "--review-model", "qwen2")).toMatchObject({
    ...{ state: "unreviewed", branch: null },
    review: { fallback: true },
  });
  expect(await cli.json(...words, "--review", "native", "--review-model", "gemma3")).toMatchObject({
    ...{ state: "accepted", attempts: 1 },
    review: { fallback: false, approves: false, concerns: ["src/till.js:2"] },
  });
  expect(lastOf(model.requests[4])).toContain("no tool edit");
});

test("a profile from `models needle --write` sets the size of its packets", async () => {
  const { cli, create } = workshop({ "long.txt": "The quick brown fox jumps over the lazy dog.\n".repeat(300) });
  const steps = Array(8).fill({ name: "read", args: { path: "long.txt" } });
  const model = await scripted(({ tools, messages }) =>
    tools
      ? steps.pop()
      : { say: messages[0].content.match(/\d{5}/)[0], usage: { prompt_tokens: 2000, completion_tokens: 1 } },
  );
  await cli.run(["models", "needle", ...model.flags, "--max", "512", "--write"]);
  await cli.run(["task", "run", await create(), ...model.flags, "--max-turns", "8"]);
  expect(model.requests).toHaveLength(8);
  expect(model.requests.at(-1)).toContain("dropped to make room");
  expect(model.requests.at(-1).length).toBeLessThan(2000 * 5);
});
