import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { TILL, tempFolder, tempRepo } from "@surefoot/testing";
import { expect, test } from "vitest";
import { CLI, cliIn } from "../../test/helpers.js";

const ALL = ["--agent", "claude-code,codex,gemini,copilot,opencode,pi,cursor"];
const THEIRS =
  '{\r\n\t// Mine\r\n\t"hooks": {\r\n\t\t"Stop": [{ "hooks": [{ "type": "command", "command": "other" }] }]\r\n\t}\r\n}';

function site(files = {}) {
  const [repo, home] = [tempRepo({ ...TILL, ...files }), tempFolder()];
  // Git is all that is on PATH, so no agent of this machine is found.
  const bin = tempFolder();
  symlinkSync(spawnSync("which", ["git"]).stdout.toString().trim(), bin.path("git"));
  const cli = cliIn(repo, { home, env: { PATH: bin.root } });
  const check = async (name) => (await cli.json("doctor")).checks.find((one) => one.name === name);
  return { repo, home, cli, check };
}

/** Every path under a folder, with its bytes and its mode. */
function contents({ root }) {
  const paths = readdirSync(root, { recursive: true }).filter((path) => !/^\.git\/(?!info\/exclude)/.test(path));
  return paths
    .sort()
    .map((path) => [
      path,
      statSync(`${root}/${path}`).mode,
      statSync(`${root}/${path}`).isFile() && readFileSync(`${root}/${path}`, "latin1"),
    ]);
}

test("what a user sees", async () => {
  const { cli, home, repo } = site({ "AGENTS.md": "Be brief.\n" });
  const none = await cli.transcript(["wire"]);
  home.write({ ".cursor/x": "" });
  const text = await cli.transcript(
    ["wire"],
    ["wire", "--apply"],
    ["wire", "--apply"],
    ["wire", "status"],
    ["wire", "--local"],
    ["wire", "--agent", "emacs"],
    ["guard", "explain", "cd src && cat ../.env"],
    ["guard", "explain", "npm test | tee out.log"],
    ["guard", "explain", "--mode", "strict", "rg todo"],
    ["guard", "log"],
    ["unwire"],
    ["uninstall"],
  );
  await expect(`${none}\n${text}`.replaceAll(home.root, "<home>")).toMatchFileSnapshot("../__snapshots__/wire.txt");
  expect(repo.git("grep", "--untracked", "-l", "-e", home.root, "-e", repo.root, "-e", "node_modules/")).toBe(
    ".gitignore",
  );
});

test.each([[[]], [["--local"]], [["--user"]]])(
  "with %j, a preview writes nothing, and unwire leaves no trace in anyone's settings",
  async (scope) => {
    const { cli, repo, home } = site({ ".claude/settings.json": THEIRS, "CLAUDE.md": "Be brief." });
    home.write({ ".claude/settings.json": THEIRS, ".claude.json": '{"projects":{}}' });
    const both = () => [contents(repo), contents(home).filter(([path]) => !path.startsWith(".surefoot"))];
    const before = both();
    expect((await cli.json("wire", ...ALL, ...scope)).changes.length).toBeGreaterThan(4);
    expect([both(), readdirSync(home.root)]).toEqual([before, [".claude", ".claude.json"]]);
    await cli.run(["wire", ...ALL, ...scope, "--apply"]);
    expect(repo.git("status", "--short") === "").toBe(scope.length > 0);
    expect((await cli.json("wire", ...ALL, ...scope, "--apply")).changes).toEqual([]);
    await cli.run(["unwire", ...scope, "--apply"]);
    expect(both()).toEqual(before);
  },
);

test("unwiring one agent leaves what another still reads", async () => {
  const { cli, repo } = site();
  await cli.run(["wire", "--agent", "claude-code", "copilot", "--apply"]);
  const { changes, consent } = await cli.json("unwire", "--agent", "copilot", "--apply");
  expect([changes.map(({ path }) => path), consent]).toEqual([
    [".github/hooks/surefoot.json", ".agents/skills/surefoot/SKILL.md"],
    false,
  ]);
  await cli.run(["unwire", "--apply"]);
  expect(repo.git("status", "--short", "--ignored")).toBe("");
});

test("a file that cannot be parsed, or that a link puts outside the project, is left untouched, with a message", async () => {
  const { cli, repo, home } = site({ ".claude/settings.json": "{ oops" });
  symlinkSync(home.write({ ".profile": "mine" }).path(".profile"), repo.path("CLAUDE.md"));
  const { status, stdout } = await cli.run(["wire", "--agent", "claude-code", "--apply"]);
  expect([status, stdout]).toEqual([
    2,
    expect.stringMatching(
      /untouched: \.claude\/settings\.json, since it is not valid JSON.*\n.*\.profile, since a link/,
    ),
  ]);
  expect([".claude/settings.json", "CLAUDE.md"].map((path) => readFileSync(repo.path(path), "utf8"))).toEqual([
    "{ oops",
    "mine",
  ]);
});

test("uninstall unwires every project, and with --purge leaves only what was not Surefoot's", async () => {
  const { cli, repo, home } = site();
  const second = tempRepo(TILL);
  await cli.run(["wire", ...ALL, "--apply"]);
  await cli.run(["wire", ...ALL, "--user", "--apply", "-C", second.root]);
  await cli.run(["wire", ...ALL, "--local", "--apply", "-C", second.root]);
  const lost = tempRepo(TILL);
  await cli.run(["wire", "--agent", "cursor", "--apply", "-C", lost.root]);
  lost.remove(".git").write({ ".git": "gitdir: /gone" });
  cpSync(repo.path("package.json"), `${cli.data}/mine.json`);
  expect((await cli.run(["uninstall", "--purge", "--apply"])).status).toBe(0);
  expect([
    readdirSync(home.root),
    readdirSync(cli.data),
    ...[repo, second].map((one) => one.git("status", "--short", "--ignored")),
  ]).toEqual([[], ["mine.json"], "", ""]);
});

test("doctor runs each hook, and reports those that are doubled, outdated, untrusted or without their launcher", async () => {
  const { cli, repo, home, check } = site();
  await cli.run(["wire", ...ALL, "--apply"]);
  const { checks } = await cli.json("doctor");
  expect(checks.slice(-8).map(({ name, status, message }) => [name, status, /not trust/.test(message)])).toEqual([
    ["claude-code", "ok", false],
    ["codex", "warning", true],
    ["gemini", "warning", true],
    ["copilot", "warning", true],
    ["opencode", "ok", false],
    ["pi", "warning", true],
    ["cursor", "ok", false],
    ["hooks", "ok", false],
  ]);
  await cli.run(["unwire", "--agent", "codex,gemini,copilot,opencode,pi,cursor", "--apply"]);
  await cli.run(["wire", "--agent", "claude-code", "--user", "--apply"]);
  repo.write({
    ".claude/settings.json": readFileSync(repo.path(".claude/settings.json"), "utf8").replace(
      "hook claude-code",
      "hook claude-code; touch ran",
    ),
  });
  expect(await check("claude-code")).toMatchObject({
    status: "warning",
    message: expect.stringMatching(/outdated.*doubled/),
  });
  home.remove(".surefoot/bin");
  expect(await check("claude-code")).toMatchObject({
    status: "failure",
    message: expect.stringMatching(/did not deny.*launcher .* is missing/),
  });
  expect(existsSync(repo.path("ran"))).toBe(false);
});

test("installed under a path with a space, it runs with its own Node in a project that has another", () => {
  const [repo, folder] = [tempRepo(TILL), tempFolder({ "it's home/x": "", "pinned/node": "#!/bin/sh\nexit 9\n" })];
  cpSync(dirname(CLI), folder.path("my apps/dist"), { recursive: true });
  cpSync(`${dirname(CLI)}/../package.json`, folder.path("my apps/package.json"));
  symlinkSync(`${dirname(CLI)}/../node_modules`, folder.path("my apps/node_modules"));
  spawnSync("chmod", ["+x", folder.path("pinned/node")]);
  const env = { HOME: folder.path("it's home"), PATH: `${folder.path("pinned")}:/usr/bin:/bin` };
  const run = (program, args, more = {}) =>
    spawnSync(program, args, { cwd: repo.root, env, encoding: "utf8", ...more });
  const own = (...args) => run(process.execPath, [folder.path("my apps/dist/surefoot.cjs"), ...args]).stdout;
  own("wire", "--agent", "claude-code", "--apply");
  const { command } = JSON.parse(readFileSync(repo.path(".claude/settings.json"), "utf8")).hooks.UserPromptSubmit[0]
    .hooks[0];
  const input = JSON.stringify({
    session_id: "a",
    cwd: repo.root,
    hook_event_name: "UserPromptSubmit",
    prompt: "Fix half in till.js",
  });
  const hook = () =>
    run("/bin/sh", ["-c", command], { input, env: { ...env, NODE_OPTIONS: "--require ./missing.js" } });
  expect(hook().stdout).toContain("src/till.js");
  expect(own("doctor")).toMatch(/ok +claude-code/);
  folder.remove("my apps");
  expect(hook()).toMatchObject({ status: 0, stdout: "", stderr: "" });
});
