import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { tempFolder, tempRepo } from "@surefoot/testing";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { conversation, wiredRepo } from "../test/conversation.js";
import { CLI, cliIn } from "../test/helpers.js";

const LONG = { "long.txt": "some words\n".repeat(200) };
const config = (settings) => ({ ".surefoot/config.yaml": JSON.stringify(settings) });
const NOISY =
  "seq -f 'step %g' 1500; echo 'SyntaxError: b.test.js'; echo API_KEY=hunter2hunter2; seq -f 'more %g' 1500";

function plain(files = {}, options = {}) {
  const repo = tempRepo({ "a.txt": "", ...files });
  const cli = cliIn(repo, options);
  return { repo, cli, agent: conversation(repo, cli) };
}

describe("before a tool", () => {
  test("a large file is answered with its outline and the ranges that the task is about, and any range is served", async () => {
    const source = Array.from(
      { length: 900 },
      (_, n) =>
        `def ${n === 600 ? "refund_voucher" : `step_${n}`}(a):\n${"    a = a + 1  # and so on\n".repeat(n % 90 ? 3 : 9)}`,
    );
    const { agent } = plain({ "big.py": source.join("") });
    await agent.prompt("Fix the refund of a voucher");
    const { denial } = await agent.read("big.py");
    expect(denial).toMatch(
      /big\.py is large.*offset 1 and limit 200.*Worth reading:\n\d+-\d+ refund_voucher\nOutline:\n1-10 function step_0/s,
    );
    expect(denial.length).toBeLessThan(5000);
    expect(await agent.read("big.py", { offset: 1, limit: 9000 })).toEqual({});
  });

  test("only an exact repeat, in the same window, of an unchanged file, gets a pointer, and only once", async () => {
    const { agent, repo } = plain(LONG);
    const isServed = async (...args) => !(await agent.read("long.txt", ...args)).denial;
    await agent.send("PreToolUse", { tool_name: "Read", tool_input: { file_path: repo.path("long.txt") } });
    expect([await isServed(), await isServed(), await isServed()]).toEqual([true, false, true]);
    expect([await isServed({ offset: 5 }), await isServed({}, { agent_id: "sub" })]).toEqual([true, true]);
    await agent.send("SessionStart", { source: "compact" });
    expect(await isServed()).toBe(true);
    await agent.use("Edit", { file_path: repo.path("long.txt"), old_string: "not there", new_string: "" });
    expect(await isServed()).toBe(true);
    repo.write({ "long.txt": "some works\n".repeat(200) });
    expect([await isServed(), await isServed()]).toEqual([true, false]);
  });

  test("the config and the open task count from the next call on", async () => {
    const { agent, repo, cli } = plain({ ".gitignore": "*.log\n", "db/1.sql": "", ".env.test": "API_KEY=1" });
    const denials = async () => {
      const calls = ["echo > db/1.sql", "echo > b.txt", "echo > c.log", "cat a.txt", "cat .env.test"];
      const replies = await Promise.all(
        calls.map((command) => agent.send("PreToolUse", { tool_name: "Bash", tool_input: { command } })),
      );
      return replies.map((reply) => /protected|scope|secret/.exec(reply.permissionDecisionReason)?.[0] ?? null);
    };
    expect(await denials()).toEqual([null, null, null, null, "secret"]);
    repo.write(config({ protected: ["db/"], guard: { secrets: ["a.txt"], readable: [".env.test"] } }));
    expect(await denials()).toEqual(["protected", null, null, "secret", null]);
    await cli.run(["task", "start", "--title", "A", "--scope", "src"]);
    expect(await denials()).toEqual(["protected", "scope", null, "secret", null]);
    await cli.run(["task", "finish", "--abandon"]);
    expect(await denials()).toEqual(["protected", null, null, "secret", null]);
  });

  test("the agent cannot edit the config, the data, the launcher or its own hooks", async () => {
    const { agent, cli } = await wiredRepo();
    for (const command of [
      "touch .surefoot/config.yaml",
      `rm -rf ${cli.data}`,
      "echo > ~/.surefoot/bin/surefoot",
      "rm .claude/settings.local.json",
    ])
      expect(
        (await agent.send("PreToolUse", { tool_name: "Bash", tool_input: { command } })).permissionDecision,
        command,
      ).toBe("deny");
  });

  test("each mode does what it says, and the environment overrides the config", async () => {
    const repo = tempRepo(config({ guard: { mode: "off" } }));
    const outcomes = {};
    for (const mode of ["", "observe", "standard", "strict"]) {
      const cli = cliIn(repo, { env: { SUREFOOT_GUARD: mode } });
      const replies = await Promise.all(["cat .env", "ls -R"].map((command) => conversation(repo, cli).shell(command)));
      outcomes[mode] = [
        replies.filter(({ denial }) => denial).length,
        (await cli.json("guard", "log")).entries.map(({ decision }) => decision),
      ];
    }
    expect(outcomes).toEqual({
      "": [0, []],
      observe: [0, ["would deny"]],
      standard: [1, ["denied"]],
      strict: [2, ["denied", "denied"]],
    });
  });

  test("with its policy compiled, it needs no other part of Surefoot, and no git", async () => {
    const { repo, cli, agent } = await wiredRepo(config({ protected: ["src/"] }));
    await agent.shell("true");
    const alone = tempFolder({
      "surefoot.cjs": readFileSync(CLI),
      "hook.cjs": readFileSync(`${dirname(CLI)}/hook.cjs`),
    });
    const input = JSON.stringify({
      session_id: "a",
      cwd: repo.root,
      hook_event_name: "PreToolUse",
      tool_name: "Bash",
      tool_input: { command: "cat .env" },
    });
    const printed = execFileSync(process.execPath, [alone.path("surefoot.cjs"), "hook", "claude-code"], {
      input,
      env: { SUREFOOT_DATA: cli.data },
    });
    expect(printed.toString()).toContain("deny");
  });
});

describe("after a tool", () => {
  test("a long log is cut, and the marker leads to all of it, redacted", async () => {
    const { agent } = plain({ "noisy.sh": NOISY });
    const { stdout, interrupted } = (await agent.shell("sh noisy.sh")).updatedToolOutput;
    expect([stdout.length < 1500, interrupted, stdout.includes("hunter2")]).toEqual([true, false, false]);
    const [, path] = /^step 1\n.*\[surefoot: .* on (\S+)\]\n.*SyntaxError: b\.test\.js.*more 1500\n$/s.exec(stdout);
    expect(readFileSync(path, "utf8")).toMatch(/step 777\n.*API_KEY=\[redacted\]/s);
    expect(await agent.shell(`sed -n 1,2000p ${path}`)).toEqual({});
  });

  test("file contents, diffs and short output are left alone, and bytes for a file are not touched", async () => {
    const { agent, repo } = plain({ "n.txt": "", "show.sh": "git diff" });
    repo.write({ "n.txt": "\x1b[31mline\n".repeat(3000) });
    for (const command of [
      "cat n.txt",
      "git diff",
      "sh show.sh",
      "git status",
      "git diff > x.patch && git apply -R --check x.patch",
    ])
      expect(await agent.shell(command), command).toEqual({});
  });
});

describe("a check whose failure could not be shortened afterwards", () => {
  const rewrite = async (agent, command, permission_mode = "bypassPermissions", more = {}) =>
    agent.send("PreToolUse", { permission_mode, tool_name: "Bash", tool_input: { command, ...more } });
  const scripted = (script) => plain({ "package.json": JSON.stringify({ scripts: { test: script } }) });

  test("is piped through the sieve, with its exit status, and with no grant", async () => {
    const { agent, repo, cli } = scripted(`${NOISY}; tsc-that-is-missing`);
    const reply = await rewrite(agent, "npm test", undefined, { timeout: 5 });
    expect(reply).toEqual({
      hookEventName: "PreToolUse",
      updatedInput: { timeout: 5, command: expect.stringContaining("; npm test 2>&1 | ") },
    });
    const { status, stdout } = spawnSync("bash", ["-c", reply.updatedInput.command], {
      cwd: repo.root,
      encoding: "utf8",
    });
    expect([status, stdout.length < 4000, stdout.split("[surefoot: ").length]).toEqual([127, true, 2]);
    expect(stdout).toMatch(/step 1\n.*\nSyntaxError: b\.test\.js\n.*tsc-that-is-missing: not found/s);
    expect((await cli.json("guard", "log")).entries).toMatchObject([{ decision: "shortened" }]);
  });

  test("is left alone if a filter would need approval, or its output has somewhere else to go", async () => {
    const { agent } = scripted("true");
    const calls = [
      ["npm test", "default"],
      ["npm test > a.log"],
      ["npm test | wc"],
      ["npm test # why"],
      ["npm test;"],
      ["npm run dev"],
      ["npm test", undefined, { run_in_background: true }],
    ];
    for (const call of calls) expect(await rewrite(agent, ...call), call[0]).toEqual({});
  });

  test("is heard at once if it says that it is ready and keeps running", async () => {
    const { agent, repo } = scripted("echo ready; read line");
    const child = spawn("bash", ["-c", (await rewrite(agent, "npm test --silent")).updatedInput.command], {
      cwd: repo.root,
    });
    expect(`${await once(child.stdout, "data")}`).toBe("ready\n");
    child.stdin.end("\n");
    expect(await once(child, "close")).toEqual([0, null]);
  });
});

describe("bad input", () => {
  const failures = async (cli) => (await cli.json("doctor")).checks.find(({ name }) => name === "hooks").message;

  test.each(
    [
      [["claude-code"], "", "was empty"],
      [["claude-code"], "{", "not JSON"],
      [["codex", "--what"], '{"hook_event_name":"Unheard"}', "not known"],
      [["nobody"], "{}", '"nobody" is not known'],
      [[], "{}", "is not known"],
      [["gemini"], `"${"x".repeat(40_000_000)}"`, "larger than 32 MiB"],
    ].map(([args, input, said]) => ({ args, input, said })),
  )("$said: the hook exits 0 in silence, and doctor tells", async ({ args, input, said }) => {
    const { cli } = plain();
    expect(await cli.run(["hook", ...args], input)).toEqual({ status: 0, stdout: "", stderr: "" });
    expect(await failures(cli)).toContain(said);
  });

  test("an event that never ends is given up on", async () => {
    const child = spawn(process.execPath, [CLI, "--data", tempFolder().root, "hook", "codex"]);
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  test("with a broken config the agent may repair it, and is then guarded again", async () => {
    const { agent, cli } = plain({ ".surefoot/config.yaml": "guard: [" });
    expect(await agent.write(config({}))).toEqual({});
    expect(await failures(cli)).toContain("config.yaml");
    expect((await agent.shell("cat .env")).denial).toBeDefined();
  });

  test("with a data folder that cannot be written, secrets are still kept, and nothing is cut or held", async () => {
    const { agent, repo } = plain({ ...LONG, "noisy.sh": NOISY }, { data: "/dev/null/data" });
    expect((await agent.shell("cat .env")).denial).toBeDefined();
    const replies = [
      await agent.prompt("Fix the long text file"),
      await agent.shell("sh noisy.sh"),
      await agent.read("long.txt"),
      await agent.read("long.txt"),
      await agent.stop(),
    ];
    expect(replies).toEqual(replies.map(() => ({})));
    expect(existsSync(repo.path(".surefoot"))).toBe(false);
  });

  test("damage to anything that the hooks keep for themselves does no harm", async () => {
    const { agent, cli } = plain();
    await agent.shell("true");
    for (const damage of ["truncate -s -99", "shred"]) {
      execFileSync("find", [cli.data, "-type", "f", "-exec", ...damage.split(" "), "{}", "+"]);
      expect((await agent.shell("cat .env")).denial, damage).toBeDefined();
    }
  });

  test("with the journal locked, a call is still answered", async () => {
    const { agent, cli } = await wiredRepo();
    await cli.run(["task", "start", "--title", "A"]);
    const lock = `const db = new (require("better-sqlite3"))(process.argv[1]); db.exec("pragma locking_mode = exclusive; begin exclusive"); console.log(); process.stdin.resume()`;
    const holder = spawn(
      process.execPath,
      ["-e", lock, `${(await cli.json("config", "show")).dataFolder}/journal/journal.db`],
      { cwd: dirname(CLI) },
    );
    onTestFinished(() => holder.kill());
    await once(holder.stdout, "data");
    expect((await agent.shell("cat .env")).denial).toBeDefined();
    holder.stdin.end();
    expect(await failures(cli)).toContain("locked");
  });

  test("no event makes the hook fail, or allow", async () => {
    const { repo, cli } = plain();
    const field = fc.oneof(fc.jsonValue(), fc.constantFrom("cat .env", "a.txt", "/", "\0", "$(", "../".repeat(99)));
    const event = fc.record({
      session_id: fc.oneof(fc.string({ minLength: 1 }), fc.constant("../../x")),
      cwd: fc.constantFrom(repo.root, repo.root, repo.path("gone"), repo.path("a.txt"), "\0"),
      hook_event_name: fc.constantFrom("PreToolUse", "PreToolUse", "PostToolUse", "UserPromptSubmit", "Stop"),
      tool_name: fc.constantFrom("Bash", "Read", "Edit", "Grep", "apply_patch"),
      tool_input: fc.dictionary(fc.constantFrom("command", "file_path", "pattern", "path", "offset"), field),
      tool_response: field,
      prompt: field,
    });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom("claude-code", "codex"), event, async (agent, payload) => {
        const { status, stdout, stderr } = await cli.run(["hook", agent], JSON.stringify(payload));
        expect([status, stderr, /"(allow|approve)"/.test(stdout)]).toEqual([0, "", false]);
      }),
      { numRuns: 40 },
    );
  });
});
