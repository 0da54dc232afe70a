// Test copies of the agents' CLIs. One never sees the developer's own agent, settings or network.
import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { PORT, RECIPES } from "./recipes.mjs";

export { RECIPES };
export const IN_CI = ["claude-code", "codex"];

const COPIES =
  process.env.SUREFOOT_TEST_AGENTS ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "surefoot-test-agents");
const folderOf = (agent) => join(COPIES, RECIPES[agent].package.replace(/\W+/g, "-"));

export const isInstalled = (agent) => existsSync(join(folderOf(agent), "ready"));

export function install(agent) {
  if (isInstalled(agent)) return;
  const { package: name, also = [] } = RECIPES[agent];
  mkdirSync(folderOf(agent), { recursive: true });
  const flags = ["--prefix", folderOf(agent), "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", ...flags, name, also].flat(), { stdio: "inherit" });
  writeFileSync(join(folderOf(agent), "ready"), "");
}

/** Writes the settings that point an agent at the scripted model. `home` starts empty. */
export function prepare(agent, { home, project }) {
  for (const [path, text] of Object.entries(RECIPES[agent].files?.(project) ?? {})) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
}

/** Gives the CLI's `status`, `stdout` and `stderr`, and the body of each of the model's `requests`. */
export async function runAgent(
  agent,
  { home, project, prompt, steps = [], flags = RECIPES[agent].flags, argv, input, timeout, path = [] },
) {
  const bin = join(folderOf(agent), "node_modules/.bin");
  const [program, ...args] = argv ?? [...RECIPES[agent].argv(prompt), ...flags];
  mkdirSync(join(home, "tmp"), { recursive: true });
  const env = {
    ...{
      PATH: [bin, ...path, dirname(process.execPath), "/usr/bin:/bin"].join(":"),
      HOME: home,
      TMPDIR: join(home, "tmp"),
    },
    ...{ LANG: "C.UTF-8", SHELL: "/bin/bash", ...RECIPES[agent].env },
  };
  const namespace = process.getuid() === 0 ? ["--net"] : ["--net", "--map-root-user"];
  const inside = [process.execPath, fileURLToPath(new URL("inside.mjs", import.meta.url))];
  const running = promisify(execFile)("unshare", [...namespace, ...inside], {
    env: { PATH: "/usr/sbin:/usr/bin:/sbin:/bin" },
    maxBuffer: 2 ** 28,
  });
  running.child.stdin.end(
    JSON.stringify({ argv: [resolve(bin, program), ...args], cwd: project, env, port: PORT, steps, input, timeout }),
  );
  return JSON.parse((await running).stdout);
}
