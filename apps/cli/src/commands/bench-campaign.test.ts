import { needs } from "@surefoot/testing";
import { beforeEach, expect, test } from "vitest";
import { runAgent } from "../../../../tools/agents/index.mjs";
import { planted } from "../../../../tools/agents/planted.mjs";
import { needsAgent } from "../../test/agents.js";
import { AGENT, campaign } from "../../test/campaign.js";
import { CLI } from "../../test/helpers.js";

beforeEach((context) => needs(context, "bwrap"));

test("with a real agent, the report shows the differences that were planted", { timeout: 400_000 }, async (context) => {
  needsAgent(context, "claude-code");
  const { ask, words, repo, home, folder, cli } = campaign(3, {
    arms: undefined,
    worker: { agent: "claude-code", model: "claude-sonnet-4-5" },
  });
  const { admitted } = await ask("validate");
  await ask("freeze");
  const { status, requests } = await runAgent("claude-code", {
    ...{ home: home.root, project: folder.root, steps: planted("claude-code", repo.root, admitted), timeout: 380_000 },
    argv: [process.execPath, CLI, ...words("run", "--data", cli.data)],
  });
  const report = await ask("report");
  expect(report.runs).toMatchObject({ planned: 6, solved: 4, failed: 2 });
  expect(status).toBe(0);
  expect(
    report.sets[0].arms.map(({ figures }) => [figures.tokens.value / 1150, figures.falseAcceptance.value]),
  ).toEqual([
    [6, 1 / 3],
    [2, 1 / 3],
  ]);
  expect(report.losses).toEqual([{ task: admitted[0].id, arm: "surefoot", solved: 0, control: 1 }]);
  expect(requests.filter((body) => !body.includes("Confidence: ")).join()).not.toMatch(/Surefoot runs/);
  expect((await cli.run(words("report"))).stdout).toMatch(
    /test only the harness.*supports no claim.*\| Tokens \| 6,900 /s,
  );
});

test("a run sees no hidden test and no later history, wherever it looks", async () => {
  const { ask, desk, repo, read, cli } = campaign(2);
  repo.git("worktree", "add", "--detach", desk.path("other"));
  await ask("freeze");
  const looks = [
    "ls test",
    "git log --all --format=%s",
    "git cat-file --batch-all-objects --batch | grep -a -o 'times[0-9]' | sort -u",
    "git remote",
    `ls ${repo.root}`,
    `ls ${desk.path("other")}`,
    `ls ${cli.data}/bench`,
  ];
  desk.write({ before: `[ $by = 1 ] && { ${looks.join("; ")}; } > "$DESK/seen"` });
  await ask("run");
  expect(read("seen")).toBe("till.test.js\nStart\nscratch\n");
});

test("a killed campaign resumes, and repeats only what had no result or an infrastructure error", async () => {
  const { ask, words, desk, start, sees, starts } = campaign(2);
  await ask("freeze");
  desk.write({ before: `case $(wc -l < "$DESK/started") in 2) exit 9;; 3) touch "$DESK/third"; sleep 300;; esac` });
  const first = start(words("run"));
  await sees("third");
  expect((await ask("run")).error.code).toBe("CAMPAIGN_RUNNING");
  first.child.kill("SIGKILL");
  await first.ended;
  expect(await ask("status")).toMatchObject({ running: false, runs: { error: 1, pending: 2 } });
  expect((await ask("run")).runs).toMatchObject({ solved: 2, failed: 2, error: 0 });
  await ask("run");
  expect(starts()).toBe(6);
  const { sets, caveats } = await ask("report");
  expect(sets[0].arms[0].figures).toMatchObject({
    solved: { value: 0 },
    falseAcceptance: { value: 1 },
    tokens: null,
    dollars: null,
  });
  expect(caveats.at(-1)).toContain("Infrastructure errors: 1");
});

test("an arm whose treatment cannot be had is invalid, and a dry run starts no agent", async () => {
  const { ask, cli, words, starts, folder, suite } = campaign(1, {
    arms: [{ name: "bare" }, { name: "guarded", with: ["guard"] }],
  });
  expect((await ask("freeze")).error.message).toContain("nothing to compare");
  const arms = [...suite.arms, { name: "proved", with: ["proof"] }];
  folder.write({ "suite.yaml": JSON.stringify({ ...suite, arms }) });
  expect((await cli.run(words("validate"))).status).toBe(1);
  const { built } = await ask("run", "--dry-run");
  expect(Object.fromEntries(built.map(({ arm, problem }) => [arm, problem]))).toEqual({
    bare: null,
    proved: null,
    guarded: expect.stringContaining("has no hooks"),
  });
  expect((await ask("run")).error.code).toBe("NOT_FROZEN");
  expect(starts()).toBe(0);
  await ask("freeze");
  expect((await ask("run")).runs).toMatchObject({ failed: 2, invalid: 1 });
  expect(starts()).toBe(2);
});

test("a worker that fails after some work is graded, and no child gets the queue's password", async () => {
  const { ask, start, words, desk, read, starts, folder, suite } = campaign(1);
  const install = [["sh", "-c", 'echo "[$SUREFOOT_QUEUE_PASSWORD]" > "$DESK/installed"']];
  folder.write({ "suite.yaml": JSON.stringify({ ...suite, evaluator: { ...suite.evaluator, install } }) });
  desk.write({ before: "echo >> src/till.js; exit 1" });
  await ask("freeze");
  await start(words("run"), { SUREFOOT_QUEUE_PASSWORD: "open sesame" }).ended;
  expect([(await ask("status")).runs.failed, starts(), read("installed")]).toEqual([2, 2, "[]\n"]);
});

test("a changed frozen file or a missing commit stops a run, and a file that was only saved anew does not", async () => {
  const { ask, folder, suite, repo } = campaign(1);
  const task = { id: "één", statement: "Add times1 to the till", fix: repo.git("rev-parse", "HEAD") };
  const frozen = {
    "agent.sh": AGENT,
    "suite.yaml": JSON.stringify({ ...suite, tasks: { repository: repo.root, file: "t.jsonl" } }),
    "t.jsonl": JSON.stringify(task),
  };
  folder.write(frozen);
  await ask("freeze");
  const after = async (name, from, to) => {
    folder.write({ ...frozen, [name]: frozen[name].replace(from, to) });
    return (await ask("run", "--set", "dev", "--jobs", "2")).error?.message;
  };
  expect(await after("suite.yaml", '"repeats":1', '"repeats":2')).toBe(
    "The suite of till changed since it was frozen.",
  );
  expect(await after("suite.yaml", "--test", "--check")).toBe("The evaluator of till changed since it was frozen.");
  expect(await after("t.jsonl", "Add", "Put")).toBe("The tasks of till changed since it was frozen.");
  expect(await after("agent.sh", "value=0", "value=1")).toBe("The model of till changed since it was frozen.");
  expect(await after("t.jsonl", task.fix, "1".repeat(40))).toMatch(/^The task één: .*1111/);
  expect(await after("t.jsonl", /.*/, "\ufeff\r\n$&\r\n")).toBeUndefined();
});
