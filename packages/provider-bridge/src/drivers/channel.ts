import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import type { Exit } from "./driver.js";

/** A running agent. */
export interface Channel {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** Never rejects. */
  readonly exited: Promise<Exit>;
  /** Ends it, and all that it started. */
  kill(): void;
}

export type Spawn = (argv: readonly string[], options: { cwd: string; env: NodeJS.ProcessEnv }) => Channel;

/** Takes a child that leads a process group. What it leaves running is killed when it exits. */
export function channelOf(child: ChildProcessWithoutNullStreams, killRest = (): void => {}): Channel {
  let isGone = false;
  const kill = (): void => {
    if (isGone || !child.pid) return;
    killRest();
    try {
      process.kill(-child.pid, "SIGKILL");
    } catch {
      // The group is empty.
    }
  };
  const exited = new Promise<Exit>((resolve) => {
    child.on("error", () => resolve({ status: null, missing: true }));
    child.on("exit", (status) => {
      kill();
      isGone = true;
      resolve({ status });
    });
  });
  return { stdin: child.stdin, stdout: child.stdout, stderr: child.stderr, exited, kill };
}

export const spawnPlainly: Spawn = ([program = "", ...args], options) =>
  channelOf(spawn(program, args, { ...options, detached: true }));
