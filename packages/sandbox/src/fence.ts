// For a program that needs the user's network, login and tools, and so cannot be sandboxed.

import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { promisify } from "node:util";
import { Processes } from "./keeper/processes.js";
import { MARK } from "./keeper/protocol.js";
import { unavailable } from "./launch.js";
import { outermostFirst, type Rule, real } from "./view.js";

/** A rule covers all that is under its path, until a deeper one. All else is as it is outside. */
export interface Fence {
  readonly readOnly: readonly string[];
  readonly writable: readonly string[];
  readonly hidden: readonly string[];
}

const cover = (path: string): string[] =>
  statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];

/** The words that go before a command's. All that it starts ends with it, and with this process. Linux only. */
export function fenceArgv({ readOnly, writable, hidden }: Fence): string[] {
  const as = (access: Rule["access"], paths: readonly string[]): Rule[] =>
    real(paths).map((path) => ({ path, access }));
  const rules = outermostFirst([...as("read", readOnly), ...as("write", writable), ...as("hidden", hidden)]);
  const mounts = rules.flatMap(({ path, access }) =>
    access === "hidden" ? cover(path) : [access === "read" ? "--ro-bind" : "--bind", path, path],
  );
  const sealed = real(hidden).flatMap((path) => ["--remount-ro", path]);
  // Root could otherwise take the mounts away.
  const weakened = process.getuid?.() === 0 ? ["--unshare-user", "--cap-drop", "ALL", "--cap-add", "CAP_SETFCAP"] : [];
  return [
    "bwrap",
    ...weakened,
    "--unshare-pid",
    "--die-with-parent",
    "--dev-bind",
    "/",
    "/",
    "--proc",
    "/proc",
    ...mounts,
    ...sealed,
    "--",
  ];
}

/** Throws `SANDBOX_UNAVAILABLE`. */
export async function checkFence(): Promise<void> {
  const [program = "", ...args] = fenceArgv({ readOnly: [], writable: [], hidden: [] });
  await promisify(execFile)(program, [...args, "/bin/sh", "-c", ":"]).catch(({ stderr, message }) => {
    throw unavailable("bubblewrap", stderr?.trim() || message);
  });
}

/** The variable by which `stopMarked` finds a process, and all that it starts. */
export function marked(mark: string): Record<string, string> {
  return { [MARK]: mark };
}

/** Kills them, and says how many there were. No process id is kept, so none can have been recycled. Linux only. */
export function stopMarked(mark: string): number {
  const processes = new Processes(false, mark);
  const { length } = processes.list(true);
  if (length > 0) processes.killAll();
  return length;
}
