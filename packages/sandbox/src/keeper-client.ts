import { spawn } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import type { Answer, Request } from "./keeper/protocol.js";

/** How long a keeper that was asked to end, or to stop its commands, is given before it is killed. */
export const GRACE_MS = 3000;

/** The confinement did not come up. The message is what it said. */
export class KeeperFailed extends Error {}

export interface Keeper {
  ask(request: Request): Promise<Answer>;
  close(): Promise<void>;
}

/** Starts the keeper under `confinement`, an argv that runs the words after it. */
export async function startKeeper(
  confinement: readonly string[],
  { control }: { control: string },
  ownsAll: boolean,
): Promise<Keeper> {
  const script = join(control, "keeper.mjs");
  // The path holds from `src`, from `dist`, and from an app's bundle.
  copyFileSync(new URL("../dist/keeper.js", import.meta.url), script);
  const [program = "", ...args] = [...confinement, process.execPath, script, ...(ownsAll ? ["--owns-all"] : [])];
  // Detached, so that Ctrl-C reaches only Surefoot, which may still have a clean-up command to run.
  const child = spawn(program, args, {
    env: { PATH: process.env.PATH },
    stdio: ["ignore", "ignore", "pipe", "ipc"],
    detached: true,
  });

  let said = "";
  child.stderr?.on("data", (data) => {
    said = (said + data).slice(-2000);
  });
  const gone = new Promise<Answer>((resolve) => {
    child.on("close", () => resolve({ ended: "lost" }));
    child.on("exit", () => setTimeout(resolve, 200, { ended: "lost" }).unref());
    child.on("error", ({ message }) => {
      said += message;
      resolve({ ended: "lost" });
    });
  });
  const waiting = new Map<number, (answer: Answer) => void>();
  child.on("message", (answer: Answer & { id: number }) => waiting.get(answer.id)?.(answer));
  const answerTo = (id: number): Promise<Answer> =>
    Promise.race([gone, new Promise<Answer>((resolve) => waiting.set(id, resolve))]);

  if ((await answerTo(0)).ended !== "done")
    throw new KeeperFailed(said.trim().split("\n").at(-1) || `${program} exited at once.`);
  return {
    ask(request) {
      const id = waiting.size;
      if (child.connected) child.send({ ...request, id }, () => {});
      return answerTo(id);
    },
    async close() {
      const exited =
        child.exitCode === null && child.signalCode === null && new Promise((resolve) => child.on("exit", resolve));
      const force = setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
      if (child.connected) child.disconnect();
      await exited;
      clearTimeout(force);
      child.stderr?.destroy();
    },
  };
}
