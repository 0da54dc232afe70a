import { spawn } from "node:child_process";
import type { Base } from "@surefoot/workspace";
import type { Host } from "../scene.js";

/** Work that outlives the hook, and leaves its result in the conversation's file. */
export type Job = { readonly root: string; readonly spool: string; readonly agent: string } & (
  | { readonly kind: "index"; readonly prompt: string | null }
  | { readonly kind: "verify"; readonly tree: string; readonly base: Base }
);

/** Gives the process's id. The job goes by the environment, since any user can read a command line. */
export function startJob({ self, data, env }: Host, job: Job): number {
  const [program = "", ...args] = self;
  const child = spawn(program, [...args, "--data", data, "hook", "--job"], {
    cwd: job.root,
    env: { ...env, SUREFOOT_JOB: JSON.stringify(job) },
    detached: true,
    stdio: "ignore",
  });
  child.on("error", () => {}).unref();
  return child.pid ?? 0;
}
