import { BROKEN, HONEST, needs, TILL, tempFolder, tempRepo, transcript, WITHOUT_HALVES } from "@surefoot/testing";
import { expect, test } from "vitest";
import { conversation } from "../../test/conversation.js";
import { cliIn } from "../../test/helpers.js";
import { DONE, MEND, run, scripted, workshop } from "../../test/work.js";

function desk(config = "") {
  const [repo, home] = [tempRepo({ ...TILL, ".surefoot/config.yaml": config }), tempFolder()];
  const cli = cliIn(repo, { home });
  const agent = conversation(repo, cli);
  const spin = async (calls) => {
    const replies = [];
    while (replies.length < calls)
      replies.push(
        await agent.send("PostToolUseFailure", {
          tool_name: "Bash",
          tool_input: { command: "make" },
          error: "Exit code 2",
        }),
      );
    return replies
      .map((reply) => (reply.continue === false ? "stop" : reply.additionalContext ? "steer" : "-"))
      .join(" ");
  };
  return { repo, home, cli, agent, spin };
}

test("by default the hook only observes, and a label shows what another bar would fix", async () => {
  const { cli, spin } = desk();
  expect(await spin(8)).toBe("- - - - - - - -");
  const { total, assessments } = await cli.json("foreman", "log", "--all");
  expect(total).toBe(2);
  expect(assessments).toMatchObject([
    { action: "continue" },
    { action: "steer", enforced: false, facts: { repeats: { count: 8, what: "make" } } },
  ]);
  for (const { id } of assessments) await cli.run(["foreman", "label", id, "steer"]);
  expect(await cli.json("foreman", "replay", "--set", "worker_stuck=0.6")).toMatchObject({
    changed: 1,
    fixed: 1,
    broken: 0,
  });
  await cli.run(["foreman", "label", assessments[0].id, "continue"]);
  expect(await cli.json("foreman", "replay", "--set", "Worker-Stuck=.6")).toMatchObject({ fixed: 0, broken: 1 });
  expect((await cli.json("foreman", "replay", "--set", "mood=1")).error.code).toBe("BAD_USAGE");
  expect((await cli.json("foreman", "label", "a-0", "stop")).error.code).toBe("NO_SUCH_ASSESSMENT");
});

test("when asked, it steers and then stops, and starts afresh at a prompt", async () => {
  const { agent, spin } = desk("foreman: { mode: steer, every: 5 }");
  expect(await spin(10)).toBe("- - - - steer - - - - stop");
  await agent.prompt("ok");
  expect(await spin(5)).toBe("- - - - steer");
});

test("it sees the conversation's commits, and finishes only on an accepted record for the present tree", async (context) => {
  needs(context, "bwrap");
  const { repo, cli, agent } = desk();
  const next = async () => (await cli.json("foreman")).action;
  const start = repo.git("rev-parse", "HEAD");
  const verified = async (files) => {
    repo.write(files);
    await cli.run(["verify", "--base", start]);
    return next();
  };
  expect(await next()).toBe("resume");
  await agent.send("SessionStart", { source: "startup" });
  repo.commit("Work", HONEST);
  const { action, checks, facts } = await cli.json("foreman");
  expect([action, checks.length, facts.changed]).toEqual(["verify", 12, ["src/till.js"]]);
  expect(await verified({})).toBe("finish");
  repo.write({ "one byte": "x" });
  expect(await next()).toBe("verify");
  expect([await verified(BROKEN), await verified({ ...HONEST, ...WITHOUT_HALVES })]).toEqual(["resume", "escalate"]);
});

test("it reads the transcript of an agent that is not wired, and hands over what is on record", async () => {
  const { repo, home, cli } = desk();
  await cli.run(["task", "start", "--title", "Round halves", "--requirement", "Up, not down"]);
  repo.commit("Work", HONEST);
  home.write({
    ".claude/projects/p/s.jsonl": transcript(
      "s",
      repo.root,
      Array(5).fill("make"),
      new Date(Date.now() - 300_000).toJSON(),
    ),
  });
  expect((await cli.run(["foreman"])).stdout).toMatch(/^STEER.*`make` has given the same result 5 times/s);
  expect((await cli.run(["foreman", "handover"])).stdout).toMatch(
    /Round halves.*Up, not down.*- src\/till\.js.*unverified/s,
  );
});

test("in a run, a worker that loops is steered, stopped and replaced once, and then a person is asked", async (context) => {
  needs(context, "bwrap");
  const { cli, create } = workshop({ ".surefoot/config.yaml": "foreman: { every: 5 }" });
  let isRetry = false;
  const look = { name: "read", args: { path: "src/till.js" } };
  const model = await scripted(({ messages }) =>
    isRetry ? ([MEND, run("true")][messages.length >> 1] ?? DONE) : look,
  );
  const report = await cli.json("task", "run", await create(), ...model.flags);
  expect(report).toMatchObject({ state: "escalated", cause: "stuck", attempts: 2, branch: null });
  const { assessments } = await cli.json("foreman", "log");
  expect(assessments.map(({ action }) => action).join(" ")).toBe("steer stop resume steer stop escalate");
  expect(model.requests.at(-1)).toMatch(/An earlier worker was stopped.*Surefoot's foreman/);
  isRetry = true;
  expect((await cli.json("task", "retry", "t-1", "--reason", "Edit it")).state).toBe("accepted");
  expect((await cli.json("foreman", "--task", "t-1")).action).toBe("finish");
  expect((await cli.json("usage", "--by", "task")).rows).toMatchObject([{ key: "t-1", conversations: 3 }]);
});

test("a file that grows is no loop, and a call that is denied again and again is one", async () => {
  const { repo, agent } = desk("foreman: { mode: steer, every: 5 }");
  const replies = [];
  for (const size of [1, 2, 3, 4, 5])
    replies.push(await (repo.write({ "job.txt": "x".repeat(size) }) && agent.read("job.txt")));
  expect(replies).toEqual(Array(5).fill({}));
  while (replies.length < 10) replies.push(await agent.shell("cat .env"));
  expect(replies.at(-1).denial).toMatch(/may hold secrets.*foreman/s);
});
