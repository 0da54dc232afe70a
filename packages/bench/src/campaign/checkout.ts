import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { git } from "@surefoot/workspace";
import { timed } from "../speed/timed.js";

const ABANDONED_MS = 7 * 24 * 60 * 60 * 1000;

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
  install: readonly (readonly string[])[],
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
  for (const argv of install) await timed(argv, folder);
}
