import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { tempFolder } from "@surefoot/testing";

export const CLI = fileURLToPath(new URL("../dist/surefoot.cjs", import.meta.url));

/** The built command, run in a folder with a data folder of its own. */
export function cliIn(folder, { data = tempFolder().root, home = tempFolder(), env = {} } = {}) {
  const start = async (command, args, input) => {
    const child = spawn(command, args, {
      cwd: folder.root,
      env: { ...process.env, SUREFOOT_DATA: data, HOME: home.root, ...env },
    });
    child.stdin.on("error", () => {}).end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { status, stdout, stderr };
  };
  const run = (args, input?) => start(process.execPath, [CLI, ...args], input);
  return {
    data,
    run,
    json: async (...args) => JSON.parse((await run([...args, "--json"])).stdout),
    /** Runs a line of bash in which `surefoot` is the command. */
    shell: (line) =>
      start("bash", ["-o", "pipefail", "-c", `surefoot() { "$0" "${CLI}" "$@"; }; ${line}`, process.execPath]),
    /** All that a user sees of each command line, with what differs between runs named instead. */
    async transcript(...lines) {
      const parts = [];
      for (const args of lines) {
        const { status, stdout, stderr } = await run(["--quiet", ...args]);
        const words = args.map((word) => (/^[\w./-]+$/.test(word) ? word : JSON.stringify(word)));
        parts.push(
          `$ ${["surefoot", ...words].join(" ")}\n${stdout}${stderr.replace(/^(?=.)/gm, "! ")}[exit ${status}]\n`,
        );
      }
      return parts
        .join("\n")
        .replaceAll(folder.root, "<repo>")
        .replaceAll(data, "<data>")
        .replace(/\b[\da-f]{32}\b/g, "<id>");
    },
  };
}
