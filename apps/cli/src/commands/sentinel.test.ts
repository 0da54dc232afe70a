import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { needs, TILL } from "@surefoot/testing";
import { beforeEach, expect, test } from "vitest";
import { prepare, RECIPES, runAgent } from "../../../../tools/agents/index.mjs";
import { needsAgent } from "../../test/agents.js";
import { CLI } from "../../test/helpers.js";
import { DONE, workshop } from "../../test/work.js";

const SWALLOWS = "try {\n  run();\n} catch {}\n";
const FREE = { "src/noisy.js": "debugger;\nrun();\n" };
const mend = (path) => `sed -i 's|catch {}|catch (error) { report(error); }|' ${path}`;
const backlog = (files, day = "minutes: 60") =>
  workshop({
    ...TILL,
    ".surefoot/config.yaml": `run: { attempts: 1, day: { ${day} } }\nsentinel: { jobs: 1 }`,
    ...files,
  });

beforeEach((context) => needs(context, "bwrap"));

test("with a real agent, a cycle closes a free finding, gets a paid one accepted, and stops at the budget", async (context) => {
  needsAgent(context, "claude-code");
  // The first unit takes two calls. The second is cut off at the third.
  const { repo, home, cli, checkout } = backlog(
    { ...FREE, "src/a.js": SWALLOWS, "src/b.js": SWALLOWS, "src/c.js": SWALLOWS },
    "turns: 3",
  );
  const [places, before, { shell }] = [{ home: home.root, project: repo.root }, checkout(), RECIPES["claude-code"]];
  prepare("claude-code", places);
  const argv = [process.execPath, CLI, "sentinel", "--spend", "--agent", "claude-code", "--data", cli.data, "--json"];
  const { stdout } = await runAgent("claude-code", {
    ...places,
    argv,
    steps: [shell(mend("src/a.js")), DONE, shell("sleep 100")],
  });
  const cycle = JSON.parse(stdout);
  expect(cycle).toMatchObject({ free: { run: { state: "accepted" } }, stoppedBy: "the budget", done: false });
  expect(cycle.units.map(({ run }) => run?.state)).toEqual(["accepted", "over-budget", undefined]);
  expect(checkout()).toEqual(before);
  for (const id of ["t-1", "t-2"]) expect((await cli.json("task", "apply", id)).state).toBe("applied");
  expect((await cli.json("scan")).findings.map(({ path }) => path)).toEqual(["src/b.js", "src/c.js"]);
});

test("it spends nothing without --spend and a budget, and the backlog is done only after two dry cycles", async () => {
  const { repo, cli, worker, read } = backlog(FREE, "");
  const flags = worker("true");
  expect(await cli.json("sentinel", ...flags)).toMatchObject({
    mode: "preview",
    free: { findings: { length: 1 }, run: null },
  });
  expect((await cli.json("sentinel", "--spend", ...flags)).error.code).toBe("NO_BUDGET");
  expect([read("prompts"), repo.git("branch", "--list", "surefoot/*")]).toEqual(["", ""]);
  const next = async () => (await cli.json("sentinel", "--apply")).done;
  expect([await next(), await next(), await next()]).toEqual([false, false, true]);

  repo.commit("Later", { "notes.txt": "" });
  expect((await cli.json("sentinel", "status")).done).toBe(false);
  await cli.run(["scan", "--import", "notes.txt"]);
  expect((await cli.json("sentinel", "--apply")).problems).toEqual([expect.stringContaining("notes.txt")]);

  const result = {
    message: { text: "Lost" },
    locations: [{ physicalLocation: { artifactLocation: { uri: "../elsewhere.js" } } }],
  };
  repo.write({ "x.sarif": JSON.stringify({ runs: [{ tool: { driver: { name: "x" } }, results: [result] }] }) });
  await cli.run(["scan", "--import", "x.sarif"]);
  expect(await cli.json("sentinel", "--apply")).toMatchObject({
    done: false,
    problems: [expect.stringContaining("deferred")],
  });
});

test("a change that passes the checks but leaves the finding is refused, and its unit is parked", async () => {
  const { repo, cli, worker, read } = backlog({ "src/a.js": SWALLOWS });
  const flags = worker("sed -i 's|catch.*|catch (e'$$') {}|' src/a.js");
  const cycle = async () =>
    (await cli.json("sentinel", "--spend", ...flags)).units.map(({ run }) => `${run.id} ${run.state}`);
  expect([await cycle(), await cycle(), await cycle()]).toEqual([["t-1 failed"], ["t-1 failed"], []]);
  expect(read("prompts")).toContain("This is still there: src/a.js:3");
  expect((await cli.json("sentinel", "status")).units).toMatchObject([{ task: "t-1", standing: "parked" }]);
  repo.commit("By hand", { "src/a.js": FREE["src/noisy.js"] });
  expect((await cli.json("sentinel", "--apply")).free.run.state).toBe("accepted");
  expect((await cli.json("sentinel", "status")).units).toMatchObject([{ task: "t-2" }]);
});

test("a unit whose worker errs goes behind the others", async () => {
  const { cli, worker } = backlog({ "src/a.js": SWALLOWS, "src/b.js": SWALLOWS });
  const cycle = async (script) =>
    (await cli.json("sentinel", "--spend", ...worker(script))).units.map(({ paths, run }) => [paths[0], run?.state]);
  expect(await cycle("exit 3")).toEqual([
    ["src/a.js", "error"],
    ["src/b.js", undefined],
  ]);
  expect((await cycle("exit 3"))[0]).toEqual(["src/b.js", "error"]);
});

test("a second cycle is refused, and one that is stopped or killed is taken on by the next", async () => {
  const { cli, worker, start, sees, survivors } = backlog({ "src/a.js": SWALLOWS });
  const slow = (name) => start(["sentinel", "--spend", ...worker(`touch "$DESK/${name}"; sleep 600`)]);
  const first = slow("first");
  await sees("first");
  expect((await cli.json("sentinel", "--apply")).error.code).toBe("SENTINEL_RUNNING");
  expect(await cli.json("sentinel", "stop")).toEqual({ stopped: true });
  expect(await first.ended).toMatchObject({ stoppedBy: "a request to stop", units: [{ run: { state: "cancelled" } }] });

  const second = slow("second");
  await sees("second");
  second.child.kill("SIGKILL");
  await second.ended;
  expect(await cli.json("sentinel", "status")).toMatchObject({
    running: false,
    done: false,
    last: { state: "interrupted" },
  });
  expect((await cli.json("sentinel", "stop")).error.code).toBe("SENTINEL_NOT_RUNNING");
  expect((await cli.json("sentinel", "--spend", ...worker(mend("src/a.js")))).units).toMatchObject([
    { run: { id: "t-1", state: "accepted" } },
  ]);
  await expect.poll(survivors, { timeout: 10_000 }).toEqual([]);
  expect((await cli.run(["sentinel", "tail"])).stdout).toMatch(/t-1 is cancelled.*t-1 is accepted/s);
});

test("a cycle whose process id has gone to another process is not taken to be running", () => {
  const { repo, cli, desk, worker } = backlog({ "src/a.js": SWALLOWS });
  const surefoot = `"${process.execPath}" "${CLI}" --data "${cli.data}" -q`;
  // In a namespace of its own, the next process id can be chosen.
  const script = `${surefoot} sentinel --spend --command '${worker('touch "$DESK/ready"; sleep 600')[1]}' --unconfined & pid=$!
    until [ -e "$DESK/ready" ]; do kill -0 $pid || exit 1; sleep 0.1; done; kill -9 $pid; wait $pid
    echo $((pid - 1)) > /proc/sys/kernel/ns_last_pid; sleep 600 & [ $! = $pid ] || exit 1
    ${surefoot} sentinel stop --json; ${surefoot} sentinel --apply; kill -0 $pid && echo "It is still alive."`;
  const namespace = ["--user", "--map-root-user", "--pid", "--fork", "--kill-child", "--mount-proc"];
  const said = execFileSync("unshare", [...namespace, "sh", "-c", script], {
    cwd: repo.root,
    env: { ...process.env, DESK: desk.root },
    encoding: "utf8",
    stdio: "pipe",
  });
  expect(said).toMatch(/SENTINEL_NOT_RUNNING.*1 open finding.*It is still alive/s);
});

test("a schedule is previewed, installed once beside other entries, runs under a bare PATH, and is removed", async () => {
  const { desk, cli, read } = backlog({});
  // The machine's own crontab is not the test's to change.
  desk.write({
    crontab: '#!/bin/sh\nif [ "$1" = -l ]; then cat "$DESK/table"; else cat > "$DESK/table"; fi\n',
    table: "@daily mine",
  });
  chmodSync(desk.path("crontab"), 0o755);
  const schedule = (flags) => cli.shell(`PATH="$DESK:$PATH" surefoot sentinel schedule ${flags}`);
  expect((await schedule("--with systemd --every 12")).stdout).toMatch(
    /ExecStart=\/bin\/sh ".*OnCalendar=\*-\*-\* 00\/12:/s,
  );
  expect(read("table")).toBe("@daily mine");
  for (const hours of [6, 2]) await schedule(`--every ${hours} --apply`);
  const [, command] = /^@daily mine\n\d+ \*\/2 \* \* \* (.*)\n$/.exec(read("table"));
  execFileSync("/bin/sh", ["-c", command], { cwd: "/", env: { PATH: "/nowhere" } });
  expect(await cli.json("sentinel", "status")).toMatchObject({ cycles: 1, dryCycles: 1 });
  await schedule("--remove --apply");
  expect(read("table")).toBe("@daily mine\n");
});
