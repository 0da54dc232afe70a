import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { cli } from "../setup.mjs";

/** Starts the built console, and gives its `url`, `port`, `token` and `child`. It sees no agent's real settings. */
export async function startConsole({ repo, data, home }, port = 0) {
  const child = spawn(process.execPath, [cli, "console", "--json", "--port", `${port}`, "-C", repo, "--data", data], {
    env: { PATH: process.env.PATH, HOME: home },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [line] = await once(createInterface(child.stdout), "line");
  const { error, ...link } = JSON.parse(line);
  if (error) throw new Error(`${error.message} ${error.hint}`);
  return { ...link, child };
}
