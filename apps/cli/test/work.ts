import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { BROKEN, TILL, tempFolder, tempRepo } from "@surefoot/testing";
import { expect, onTestFinished } from "vitest";
import { serveModel } from "../../../tools/agents/model.mjs";
import { CLI, cliIn } from "./helpers.js";

export const FIX = "sed -i 's|a / 3|a / 2|' src/till.js";
export const SKIP = `sed -i 's|test("halves"|test.skip("halves"|' test/till.test.js`;
export const UNSKIP = "sed -i 's|test.skip|test|' test/till.test.js";
export const TITLE = "Fix half in till.js";
export const BRANCH = "surefoot/t-1-fix-half-in-till-js";

/** A repository with a failing test, and what it takes to have it mended. */
export function workshop(files = {}, env = {}) {
  const repo = tempRepo({ ...TILL, ...BROKEN, ...files });
  const [home, desk] = [tempFolder(), tempFolder()];
  // Every process that the command starts inherits this.
  const mark = `DESK=${desk.root}`;
  const cli = cliIn(repo, { home, env: { ...env, DESK: desk.root } });
  let scripts = 0;
  return {
    ...{ repo, home, desk, cli },
    create: async (...flags) => (await cli.json("task", "create", "--title", TITLE, ...flags)).id,
    /** The flags for a worker that is a shell script. Each prompt that it gets is added to `prompts` on the desk. */
    worker(script) {
      const name = `worker-${++scripts}.sh`;
      desk.write({ [name]: `cat >> "$DESK/prompts"\n${script}\n` });
      return ["--command", `bash ${desk.path(name)}`];
    },
    read: (name) => (existsSync(desk.path(name)) ? readFileSync(desk.path(name), "utf8") : ""),
    /** Waits until a worker has made this file on the desk. */
    sees: (name) => expect.poll(() => existsSync(desk.path(name)), { timeout: 90_000 }).toBe(true),
    start(args, more = {}) {
      const child = spawn(process.execPath, [CLI, ...args, "--json"], {
        cwd: repo.root,
        env: { ...process.env, ...env, SUREFOOT_DATA: cli.data, HOME: home.root, DESK: desk.root, ...more },
        stdio: ["ignore", "pipe", "ignore"],
      });
      onTestFinished(() => void child.kill("SIGKILL"));
      const ended = Promise.all([text(child.stdout), once(child, "exit")]);
      return {
        child,
        ended: ended.then(([stdout, [status]]) => ({ status, ...(status !== null && JSON.parse(stdout)) })),
      };
    },
    survivors: () =>
      readdirSync("/proc").filter((pid) => {
        try {
          return readFileSync(`/proc/${pid}/environ`, "utf8").split("\0").includes(mark);
        } catch {
          return false;
        }
      }),
    /** All that a run may not change. */
    checkout: () => [
      repo.git("rev-parse", "HEAD"),
      repo.git("--no-optional-locks", "status", "--short", "--ignored"),
      repo.git("diff"),
      readFileSync(repo.path(".git/config"), "utf8"),
    ],
  };
}

export async function scripted(steps, listing?) {
  const model = await serveModel(0, steps, listing);
  onTestFinished(model.close);
  return { ...model, flags: ["--endpoint", model.url] };
}

/** Steps for the native worker. */
export const edit = (path, old, fresh) => ({ name: "edit", args: { path, old, new: fresh } });
export const run = (command) => ({ name: "run", args: { command } });
export const MEND = edit("src/till.js", "a / 3", "a / 2");
export const DONE = { say: "Done." };
