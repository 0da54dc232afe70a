import {
  BROKEN,
  COUPON_ISSUE,
  Folder,
  HONEST,
  SHOP,
  TILL,
  tempFolder,
  tempRepo,
  tillWith,
  WITHOUT_HALVES,
} from "@surefoot/testing";
import { describe, expect, test } from "vitest";
import { conversation, wiredRepo } from "../test/conversation.js";
import { cliIn } from "../test/helpers.js";

const config = (verify) => ({ ".surefoot/config.yaml": JSON.stringify({ verify }) });
const brokenBy = (n) => tillWith("src/till.js", "a / 2", `a / ${n}`);

async function started(files = {}, before = (_repo) => {}) {
  const wired = await wiredRepo(files);
  before(wired.repo);
  await wired.agent.prompt("ok");
  return wired;
}

describe("a prompt", () => {
  test("gets a map, with its notes, only if it is a task that the window has no map for", async () => {
    const repo = tempRepo(SHOP);
    const cli = cliIn(repo);
    const agent = conversation(repo, cli);
    await cli.run(["index"]);
    await cli.run(["note", "add", "Dates are in UTC", "--path", "src/coupons.py"]);
    for (const prompt of [
      "hello there, how are you?",
      "/review coupons",
      "Fix the Kalman filter's gyroscope quaternion drift",
    ])
      expect(await agent.prompt(prompt), prompt).toEqual({});
    expect((await agent.prompt(COUPON_ISSUE)).additionalContext).toMatch(/1\. `src\/coupons\.py`.*Dates are in UTC/s);
    for (const prompt of [COUPON_ISSUE, "yes, fix the cart total too"])
      expect(await agent.prompt(prompt), prompt).toEqual({});
  });

  test("is not held up by a cold index, whose map comes with a later event", async () => {
    const repo = tempRepo({
      ...SHOP,
      ...Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`lib/m${n}.py`, `v${n} = 1\n`])),
    });
    const agent = conversation(repo, cliIn(repo));
    expect(await agent.prompt(COUPON_ISSUE)).toEqual({});
    expect((await agent.news()).additionalContext).toContain("src/coupons.py");
  });
});

describe("a stop", () => {
  test("is refused once for a tree and three times in all, and then the user is told", async () => {
    const { agent, cli } = await started();
    await cli.run(["task", "start", "--title", "Halve"]);
    await agent.write(BROKEN);
    const replies = [];
    for (let stop = 0; stop < 20; stop++) replies.push(await agent.stop());
    expect(replies[0]).toEqual({
      decision: "block",
      reason: expect.stringMatching(/test-broken: .*halves.*say that it is not finished/s),
    });
    expect(replies[1]).toEqual({
      systemMessage: expect.stringMatching(/^Surefoot: the change is unverified \(rejected\).*halves.*$/),
    });
    expect(replies.filter(({ decision }) => decision)).toHaveLength(1);
    const later = [];
    for (const n of [4, 5, 6]) later.push((await agent.write(brokenBy(n))) && (await agent.stop()).decision);
    expect(later).toEqual(["block", "block", undefined]);
    expect((await cli.run(["task", "finish"])).stdout).toContain("UNVERIFIED");
  });

  test("goes ahead after the honest fix, and a turn that changes nothing is left alone", async () => {
    const { agent, cli } = await started();
    await agent.shell("node -e \"fs.writeFileSync('src/' + 'till.js', 'export {}')\"");
    expect((await agent.stop()).decision).toBe("block");
    await agent.write(HONEST);
    expect(await agent.stop()).toEqual({ systemMessage: "Surefoot: verified (test passed, with 2 tests)." });
    expect([await agent.prompt("thanks"), await agent.shell("node -v"), await agent.stop()]).toEqual([{}, {}, {}]);
    expect((await cli.json("attest")).records).toBe(2);
  });

  test("is never refused for what only a person can decide", async () => {
    const { agent } = await started();
    await agent.write(WITHOUT_HALVES);
    expect(await agent.stop()).toEqual({
      systemMessage: expect.stringMatching(/unverified \(needs-review\).*halves.*gate list/),
    });
  });

  test("trusts the agent's own verify, unless its base already held the change", async () => {
    const { agent, cli } = await started();
    await agent.write(HONEST);
    await cli.run(["verify"]);
    expect([await agent.stop(), (await cli.json("attest")).records]).toEqual([{}, 1]);
    await agent.write(WITHOUT_HALVES);
    await agent.shell("git commit -qam 'Drop a test'");
    expect((await cli.json("verify")).verdict).toBe("accepted");
    expect((await agent.stop()).systemMessage).toContain("needs-review");
  });

  test("of a conversation that only answers is left alone, whoever else edits", async () => {
    const { agent, repo, cli } = await started();
    const other = conversation(repo, cli, "two");
    await other.prompt("What does half do?");
    const call = { tool_name: "Bash", tool_input: { command: "npm test" }, tool_use_id: "t" };
    await other.send("PreToolUse", call);
    await agent.write(BROKEN);
    await other.send("PostToolUse", call);
    await other.read("src/till.js");
    repo.write({ "by-hand.txt": "" });
    expect([await other.stop(), (await agent.stop()).decision]).toEqual([{}, "block"]);
  });

  test("does not count what was dirty before, nor a pull, nor a switch", async () => {
    const { agent, repo } = await started({}, (repo) => {
      repo.git("switch", "-qc", "upstream");
      repo.commit("Break", BROKEN);
      repo.git("switch", "-q", "main");
      repo.write(WITHOUT_HALVES);
    });
    for (const command of ["git switch -q upstream", "git switch -q main", "git pull -q --ff-only . upstream"]) {
      await agent.shell(command);
      expect(await agent.stop(), command).toEqual({});
    }
    await agent.write({ "README.md": "Words" });
    expect((await agent.stop()).systemMessage).toContain("verified (test passed, with 1 test)");
    expect(repo.git("status", "--short")).toBe("M test/till.test.js\n?? README.md");
  });

  test("still sees the agent's own commit after a rebase over other work in the same file", async () => {
    const padded = (text) => ({ "src/till.js": `// One\n\n\n\n\n${text}` });
    const { agent, cli } = await started(padded(TILL["src/till.js"]), (repo) => {
      repo.git("switch", "-qc", "upstream");
      repo.commit("Reword", {
        "src/till.js": padded(TILL["src/till.js"])["src/till.js"].replace("One", "Two"),
        "theirs.txt": "",
      });
      repo.git("switch", "-q", "main");
    });
    await agent.write(padded(BROKEN["src/till.js"]));
    await agent.shell("git commit -qam Mine && git rebase -q upstream");
    expect((await agent.stop()).reason).toContain("test-broken");
    expect((await cli.json("guard", "log")).entries.at(-1)).toMatchObject({
      decision: "stop refused",
      subject: "src/till.js",
    });
  });

  test("in another worktree has its own state, even with no start there", async () => {
    const { repo, cli, agent } = await started();
    const other = new Folder(tempFolder().path("other"));
    repo.git("worktree", "add", "-q", other.root);
    const there = conversation(other, cli);
    await there.write(BROKEN);
    await there.shell("git commit -qam Mine");
    expect([await agent.stop(), (await there.stop()).decision]).toEqual([{}, "block"]);
  });

  test("waits while work goes on in the background", async () => {
    const { agent } = await started();
    await agent.write(BROKEN);
    expect(await agent.stop({ background_tasks: [{ status: "running" }] })).toEqual({});
    await agent.prompt("<task-notification>done</task-notification>");
    expect((await agent.stop()).decision).toBe("block");
  });

  test("does not wait for a server, by its name or because it has outlasted a turn", async () => {
    const { agent } = await started();
    const stop = async (command) => (await agent.stop({ background_tasks: [{ command }] })).decision;
    expect((await agent.write(BROKEN)) && [await stop("npm run dev"), await stop("./app")]).toEqual([
      "block",
      undefined,
    ]);
    await agent.prompt("ok");
    expect((await agent.write(brokenBy(4))) && (await stop("./app"))).toBe("block");
  });

  test("does not blame the agent for what the user did between turns, even to the same file", async () => {
    const { agent, repo } = await started();
    await agent.write(HONEST);
    await agent.stop();
    await agent.send("PreToolUse", { tool_name: "Bash", tool_input: { command: "npm install declined" } });
    const byHand = HONEST["src/till.js"].replace("a / 2", "a / 3");
    repo.write({ "src/till.js": byHand });
    expect([await agent.prompt("no"), await agent.shell("node -v"), await agent.stop()]).toEqual([{}, {}, {}]);
    await agent.prompt("ok");
    await agent.write({ "src/till.js": `// Sums.\n${byHand}` });
    expect((await agent.stop()).systemMessage).toContain("fails on the base too");
  });

  test("after an interruption tells the user, and does not hold a turn that changed nothing", async () => {
    const { agent } = await started();
    await agent.write(BROKEN);
    await agent.prompt("wait, what time is it?");
    expect(await agent.stop()).toEqual({ systemMessage: expect.stringContaining("unverified (rejected)") });
  });

  test("does not count a stash of the user's work, nor with a task open a pull", async () => {
    const { agent, cli } = await started({}, (repo) => {
      repo.git("switch", "-qc", "upstream");
      repo.commit("Break", BROKEN);
      repo.git("switch", "-q", "main");
      repo.write(tillWith("test/till.test.js", "", 'test("more", () => {});'));
    });
    await cli.run(["task", "start", "--title", "Words"]);
    expect([await agent.shell("git stash -q && git pull -q --ff-only . upstream"), await agent.stop()]).toEqual([
      {},
      {},
    ]);
    await agent.write({ "README.md": "Words" });
    expect(await agent.stop()).toEqual({ systemMessage: expect.stringContaining("fails on the base too") });
  });

  test("lets a long run go on, and its verdict comes with the next event", async () => {
    const slow = { "package.json": TILL["package.json"].replace("node --test", "sleep 2; node --test") };
    const { agent } = await started({ ...slow, ...config({ stopWaitSeconds: 1 }) });
    await agent.write(BROKEN);
    expect((await agent.stop()).systemMessage).toContain("still running");
    expect(await agent.news()).toMatchObject({
      additionalContext: expect.stringContaining("test-broken"),
      systemMessage: expect.stringContaining("rejected"),
    });
    expect(await agent.prompt("ok")).toEqual({});
  });

  test.each([
    ["remind", true, /src\/till\.js is unverified\. Run `surefoot verify`\.$/],
    ["run", false, /unverified.*wire --apply/],
    ["off", true, /^undefined$/],
  ])("with onStop %s and consent %s runs nothing", async (onStop, consents, said) => {
    const { agent, cli } = await started(config({ onStop }));
    if (!consents) await cli.run(["unwire", "--local", "--apply"]);
    await agent.write(BROKEN);
    expect(`${(await agent.stop()).systemMessage}`).toMatch(said);
    expect((await cli.json("trace")).entries.map(({ kind }) => kind)).not.toContain("verify");
  });

  test("in the middle of a conflict says that nothing could be verified, and then sees how it was resolved", async () => {
    const { agent } = await started({}, (repo) => {
      repo.git("switch", "-qc", "other");
      repo.commit("Theirs", brokenBy(5));
      repo.git("switch", "-q", "main");
      repo.commit("Ours", brokenBy(6));
    });
    await agent.shell("git merge other");
    expect((await agent.stop()).systemMessage).toMatch(/unverified.*unresolved conflicts in src\/till\.js/);
    await agent.write({ "src/till.js": "export {}" });
    await agent.shell("git commit -qam Resolve");
    expect((await agent.stop()).reason).toContain("adds");
  });
});

test("a compaction puts back the task, its decisions, the files, the verdict and the gate", async () => {
  const { agent, cli } = await started();
  await cli.run(["task", "start", "--title", "Drop halves"]);
  await cli.run(["task", "answer", "Nobody uses them"]);
  await agent.write(WITHOUT_HALVES);
  await agent.stop();
  expect((await agent.send("SessionStart", { source: "compact" })).additionalContext).toMatch(
    /t-1: Drop halves\n- Decided: Nobody uses them\nFiles .*: test\/till\.test\.js\n.*needs-review.*The gate g-\w+ is waiting/s,
  );
});
