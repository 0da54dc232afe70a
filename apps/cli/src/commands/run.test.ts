import { existsSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { needs, TILL, tempFolder, tempRepo, tillWith } from "@surefoot/testing";
import { beforeEach, describe, expect, test } from "vitest";
import { BRANCH, FIX, SKIP, UNSKIP, workshop } from "../../test/work.js";

beforeEach((context) => needs(context, "bwrap"));

test("a false finish is refused, the fix gets a branch, and the branch is applied and cleaned away", async () => {
  const { repo, cli, create, worker, read, checkout } = workshop();
  repo.write({ "notes of mine.txt": "Not committed." });
  const [id, before] = [await create(), checkout()];
  const script = `if grep -q test.skip test/*; then ${UNSKIP}; ${FIX}; else ${SKIP}; fi; echo Done.`;
  const report = await cli.json("task", "run", id, ...worker(script));
  expect(report).toMatchObject({ state: "accepted", attempts: 2, branch: BRANCH, spent: { dollars: null } });
  expect(read("prompts")).toMatch(/not accepted.*halves/s);
  expect(checkout()).toEqual(before);
  expect(repo.git("log", "-1", "--format=%(trailers:key=Evidence-Head,valueonly)", BRANCH)).toBe(report.record);
  expect((await cli.json("task", "diff", id)).changed).toEqual(["src/till.js"]);
  expect((await cli.json("task", "retry", id, "--reason", "Again")).error.code).toBe("TASK_ACCEPTED");
  expect((await cli.json("task", "clean", "--apply")).kept).toMatchObject([
    { id, kept: expect.stringContaining("unmerged") },
  ]);

  expect(await cli.json("task", "apply", id)).toMatchObject({ state: "applied", commit: report.commit });
  expect(await cli.json("attest", "--commit", "HEAD", "--base", "HEAD~")).toMatchObject({ ok: true });
  expect((await cli.json("task", "clean")).removed).toMatchObject([{ id }]);
  expect(existsSync(report.worktree)).toBe(true);
  await cli.run(["task", "clean", "--apply"]);
  expect([existsSync(report.worktree), repo.git("branch", "--list", "surefoot/*")]).toEqual([false, ""]);
});

test("apply verifies the merged tree, and moves nothing for a conflict, a failure or uncommitted work", async () => {
  const { repo, cli, create, worker } = workshop();
  const [id, start] = [await create(), repo.git("rev-parse", "HEAD")];
  await cli.run(["task", "run", id, ...worker(FIX)]);
  const after = async (files) => {
    repo.git("reset", "--quiet", "--hard", start);
    const head = repo.commit("Meanwhile", files);
    const { state } = await cli.json("task", "apply", id);
    return [state, repo.git("rev-parse", "HEAD") !== head, repo.git("status", "--short")];
  };
  repo.write(tillWith("src/till.js", "", "// Mine."));
  expect((await cli.json("task", "apply", id)).error.code).toBe("APPLY_BLOCKED");
  expect(readFileSync(repo.path("src/till.js"), "utf8")).toContain("Mine.");
  expect(await after(tillWith("src/till.js", "a / 2", "a / 4"))).toEqual(["conflict", false, ""]);
  const thirds = TILL["test/till.test.js"].replace("half(4), 2", "half(6), 2");
  expect(await after({ "test/thirds.test.js": thirds })).toEqual(["refused", false, ""]);
  expect(await after({ "README.md": "A till.\n" })).toEqual(["applied", true, ""]);
  expect(repo.git("log", "-1", "--format=%P %B")).toMatch(/^\w+ \w+ Merge.*Evidence-Head: \w{64}/s);
});

test("a retry keeps the id and the work, and tells the worker why; clean keeps that work and names it", async () => {
  const { cli, create, worker, read } = workshop();
  const id = await create();
  const flags = worker(`if [ -e draft.txt ]; then ${FIX}; rm draft.txt; else touch draft.txt; fi`);
  const failed = await cli.json("task", "run", id, "--attempts", "1", ...flags);
  expect(failed).toMatchObject({ state: expect.stringMatching(/failed|needs-review/), branch: null });
  expect((await cli.run(["task", "clean", "--apply"])).stdout).toMatch(/Kept t-1.*uncommitted work: draft\.txt/);
  const again = await cli.json("task", "retry", id, "--reason", "Look at the divisor");
  expect(again).toMatchObject({ id, state: "accepted", attempts: 1, worktree: failed.worktree });
  expect(read("prompts")).toContain("Look at the divisor");
});

test("a worker gets the checkout's dependencies, and what it installs or writes does not reach the checkout", async () => {
  const { repo, cli, create, worker, read, checkout } = workshop();
  repo.write({ "node_modules/.store/pad/index.js": "console.log('old');", ".env": "KEY=hunter2hunter2" });
  symlinkSync(".store/pad", repo.path("node_modules/pad"));
  symlinkSync(repo.path("src"), repo.path("node_modules/own"));
  const before = checkout();
  const script = [
    'node node_modules/pad/index.js > "$DESK/seen"; ls -A >> "$DESK/seen"',
    "echo new > node_modules/pad/index.js; ln -sfn other node_modules/pad",
    `echo x > ${repo.path("intruder")}; git branch stray; git config user.name Stray`,
    FIX.replace("src/", "node_modules/own/"),
  ];
  expect((await cli.json("task", "run", await create(), ...worker(script.join("\n")))).state).toBe("accepted");
  expect(read("seen")).toMatch(/^old\n(?!.*\.env)/s);
  expect(readFileSync(repo.path("node_modules/pad/index.js"), "utf8")).toContain("old");
  expect(readlinkSync(repo.path("node_modules/pad"))).toBe(".store/pad");
  expect([checkout(), repo.git("branch", "--list", "stray")]).toEqual([before, ""]);
});

test("a hidden check is out of the worker's reach, and out of what it is told", async () => {
  const { cli, create, worker, read } = workshop();
  const probe = "import('./src/till.js').then((t) => { console.log('walrus'); process.exit(+(t.half(10) !== 5)); })";
  const oracle = tempFolder({ "o.yaml": JSON.stringify({ checks: [{ id: "walrus", argv: ["node", "-e", probe] }] }) });
  const script = `cat ${oracle.path("o.yaml")} >> "$DESK/seen"; grep -rash walrus "$SUREFOOT_DATA" >> "$DESK/seen"
    if grep -q '=> 2;' src/till.js; then sed -i 's|=> 2;|=> a / 2;|' src/till.js; else sed -i 's|a / 3|2|' src/till.js; fi`;
  const report = await cli.json("task", "run", await create("--oracle", oracle.root), ...worker(script));
  expect(report).toMatchObject({ state: "accepted", attempts: 2 });
  expect(read("prompts")).toContain("A check that you cannot see");
  expect(read("prompts") + read("seen")).not.toContain("walrus");
});

test("a task's text reaches the worker as text", async () => {
  const { cli, desk, read } = workshop();
  const title = '--help $(touch "$DESK/run") `touch "$DESK/run"`; \u001b[2J Café';
  const { id } = await cli.json("task", "create", `--title=${title}`);
  desk.write({ "worker.sh": `printf '%s' "$#$1" > "$DESK/words"; ${FIX}` });
  const { stdout } = await cli.run(["task", "run", id, "--command", `bash ${desk.path("worker.sh")} {prompt}`]);
  expect(stdout).toMatch(/^ACCEPTED.*surefoot\/t-1-help-touch-desk-run-touch /s);
  expect(read("words")).toMatch(/^1Do the task.*\$\(touch/s);
  expect(existsSync(desk.path("run"))).toBe(false);
});

describe("a run that is stopped", () => {
  const STUBBORN = `touch draft.txt; trap '' INT TERM; setsid sleep 600 & touch "$DESK/ready"; sleep 600`;

  test.for(["Ctrl-C", "task cancel"])("by %s leaves no process, and keeps the work", async (how) => {
    const { cli, create, worker, start, sees, survivors } = workshop();
    const id = await create();
    const { child, ended } = start(["task", "run", id, ...worker(STUBBORN)]);
    await sees("ready");
    expect(survivors().length).toBeGreaterThan(2);
    if (how === "Ctrl-C") child.kill("SIGINT");
    else {
      expect((await cli.json("task", "run", id)).error.code).toBe("TASK_RUNNING");
      expect((await cli.json("task", "cancel", id)).state).toBe("cancelled");
    }
    const report = await ended;
    expect(report).toMatchObject({ state: "cancelled", attempts: 0, status: how === "Ctrl-C" ? 130 : 1 });
    await expect.poll(survivors, { timeout: 10_000 }).toEqual([]);
    expect(existsSync(join(report.worktree, "draft.txt"))).toBe(true);
  });

  test("by its worker's trouble names it, and uses no attempt", async () => {
    const { repo, cli, create, worker } = workshop();
    const id = await create();
    const endingOf = async (...flags) => {
      const { state, cause, attempts } = await cli.json("task", "run", id, ...flags);
      return `${state} ${cause} ${attempts}`;
    };
    expect(await endingOf("--command", "no-such-agent")).toBe("error missing 0");
    expect(await endingOf(...worker(`${FIX}; echo '429 Too Many Requests' >&2; exit 1`))).toBe("error rate-limited 0");
    expect(await endingOf("--max-minutes", "0.02", ...worker("sleep 600"))).toMatch(/^(needs-review|over-budget)/);
    expect((await cli.json("task", "diff", id)).changed).toEqual(["src/till.js"]);
    repo.write({ ".surefoot/config.yaml": "run: { silentSeconds: 1 }" });
    expect(await cli.json("task", "run", await create(), ...worker("sleep 600"))).toMatchObject({ cause: "hung" });
  });
});

test("bad requests are refused before anything is made", async () => {
  const { repo, cli, create } = workshop();
  const run = ["task", "run", await create()];
  expect(
    await cli.transcript(
      ["task", "create"],
      run,
      [...run, "--agent", "nobody"],
      [...run, "--agent", "native"],
      [...run, "--endpoint", "http://me:key@localhost/v1"],
      [...run, "--command", "bash -l -c {prompt}"],
      [...run, "--command", "true", "--max-dollars", "1"],
      [...run, "--command", "true", "--attempts", "0"],
      ["task", "run", "t-9", "--command", "true"],
      ["task", "retry", "t-1"],
      ["task", "apply", "t-1"],
      ["task", "cancel", "t-1"],
      ["task", "clean", "--force"],
    ),
  ).toMatchSnapshot();
  expect(repo.git("worktree", "list").split("\n")).toHaveLength(1);
});

test("what a worker only puts among the installed dependencies does not count", async () => {
  const { cli, create, worker, read } = workshop();
  const script = `mkdir -p node_modules/halver; echo 'exports.of = (a) => a / 2;' > node_modules/halver/index.js; echo >> package.json
    grep -q halver src/till.js || sed -i -e '1i import halver from "halver";' -e 's|a / 3|halver.of(a)|' src/till.js`;
  const report = await cli.json("task", "run", await create(), "--attempts", "2", ...worker(script));
  expect(report).toMatchObject({ branch: null, attempts: 2 });
  expect(read("prompts")).toContain("only if it is both declared");
});

test("what a killed worker left is not judged, though an earlier attempt had finished", async () => {
  const { cli, create, worker, start, sees } = workshop();
  const script = `if [ -e half-done.js ]; then rm half-done.js
    elif [ -e "$DESK/tried" ]; then ${FIX}; touch half-done.js "$DESK/ready"; sleep 600; else touch "$DESK/tried"; fi`;
  const words = ["task", "run", await create(), ...worker(script)];
  const { child, ended } = start(words);
  await sees("ready");
  child.kill("SIGKILL");
  await ended;
  expect((await cli.json(...words)).state).toBe("accepted");
  expect((await cli.json("task", "diff", "t-1")).changed).toEqual(["src/till.js"]);
});

test("a limit that was refused does not stick, and one that the config gains does", async () => {
  const { repo, cli, create, worker } = workshop();
  const run = ["task", "run", await create("--scope", repo.path("src")), "--attempts", "1"];
  expect((await cli.json(...run, "--command", "true", "--max-dollars", "1")).error.code).toBe("BUDGET_UNENFORCEABLE");
  expect((await cli.json(...run, "--command", "false")).cause).toBe("crashed");
  repo.write({ ".surefoot/config.yaml": "run: { task: { turns: 7 } }" });
  expect(await cli.json(...run, ...worker(FIX))).toMatchObject({ state: "accepted", limits: { turns: 7 } });
});

test("a worker can read the submodules", async () => {
  const { repo, cli, create, worker, read } = workshop();
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", tempRepo({ "lib.txt": "Lent." }).root, "vendor/lib");
  repo.commit("Add a submodule");
  const report = await cli.json("task", "run", await create(), ...worker(`cp vendor/lib/lib.txt "$DESK"; ${FIX}`));
  expect([report.state, read("lib.txt")]).toEqual(["accepted", "Lent."]);
  expect(repo.git("diff", "--name-only", "main", BRANCH)).toBe("src/till.js");
});
