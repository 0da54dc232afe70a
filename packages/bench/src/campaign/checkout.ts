import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { redactSecrets, SurefootError } from "@surefoot/common";
import { git } from "@surefoot/workspace";

const ABANDONED_MS = 7 * 24 * 60 * 60 * 1000;
const INSTALL_MINUTES = 30;

/** A folder inside the data folder, which the fence hides. So no worker sees another's work, or the hidden tests. */
export async function withHiddenScratch<T>(data: string, use: (folder: string) => Promise<T>): Promise<T> {
  const all = join(data, "bench/scratch");
  const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  mkdirSync(all, { recursive: true, mode: 0o700 });
  for (const old of readdirSync(all).map((name) => join(all, name)))
    if (Date.now() - (statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()) > ABANDONED_MS) remove(old);
  const folder = realpathSync.native(mkdtempSync(join(all, "run-")));
  try {
    return await use(folder);
  } finally {
    remove(folder);
  }
}

/** A new repository with a commit and its past. It has no later object, no remote, and no link to where it came from. */
export async function checkOut(
  source: string,
  commit: string,
  folder: string,
  installs: readonly (readonly string[])[],
  signal?: AbortSignal,
): Promise<void> {
  const env = { GIT_ALLOW_PROTOCOL: "file" };
  const run = (...args: string[]) =>
    git(folder, ["-c", "core.hooksPath=/dev/null", "-c", "protocol.version=2", "-c", "gc.auto=0", ...args], { env });
  mkdirSync(folder);
  await run(
    "init",
    "--quiet",
    "--template=",
    "--initial-branch=main",
    `--object-format=${commit.length === 64 ? "sha256" : "sha1"}`,
  );
  await run("fetch", "--quiet", "--no-tags", "--update-shallow", "--", source, commit);
  rmSync(join(folder, ".git/FETCH_HEAD"), { force: true });
  await run("reset", "--quiet", "--hard", commit);
  for (const argv of installs) await install(argv, folder, signal);
}

async function install([program = "", ...args]: readonly string[], cwd: string, signal?: AbortSignal): Promise<void> {
  const running = promisify(execFile)(program, args, {
    cwd,
    signal,
    timeout: INSTALL_MINUTES * 60_000,
    maxBuffer: 2 ** 28,
  });
  running.child.stdin?.end();
  await running.catch((cause) => {
    signal?.throwIfAborted();
    const said = cause.killed ? `it took over ${INSTALL_MINUTES} minutes` : cause.stderr?.trim() || cause.message;
    throw new SurefootError("COMMAND_FAILED", `${program} failed: ${redactSecrets(said.slice(-4000)).slice(-500)}`, {
      hint: "Run the command yourself in a copy of the repository, and mend what it reports.",
      cause,
    });
  });
}
