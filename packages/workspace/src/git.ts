import { spawn } from "node:child_process";
import { SurefootError } from "@surefoot/common";

export interface GitOptions {
  input?: string | Uint8Array;
  env?: Record<string, string>;
  /** Exit statuses that are answers rather than failures. Default: 0 alone. */
  accept?: readonly number[];
}

/** Git exports these to its hooks, where they would point every call at the wrong repository. */
const INHERITED =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|PREFIX|NAMESPACE|\w+_PATHSPECS)$/;

/** No refreshed index, no lazy fetch in a partial clone, and messages in the language that callers match. */
const READ_ONLY = { GIT_OPTIONAL_LOCKS: "0", GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none", LC_ALL: "C" };
/** A replace ref would put other content behind an object's id. */
const TRUE_IDS = { GIT_NO_REPLACE_OBJECTS: "1" };

/**
 * Runs system git in `cwd`, off the network and without the repository's file monitor, and returns its output.
 * Throws `GIT_MISSING`, or `GIT_FAILED` with git's own message.
 */
export function git(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
  const inherited = Object.entries(process.env).filter(([name]) => !INHERITED.test(name));
  const env = { ...Object.fromEntries(inherited), ...READ_ONLY, ...TRUE_IDS, ...options.env };
  return new Promise((resolve, reject) => {
    const child = spawn("git", ["-c", "core.fsmonitor=false", ...args], {
      cwd,
      env,
      stdio: [options.input === undefined ? "ignore" : "pipe", "pipe", "pipe"],
    });
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.stdout?.on("data", (data) => stdout.push(data));
    child.stderr?.on("data", (data) => stderr.push(data));
    // A git that stops reading has failed, and its exit status says why.
    child.stdin?.on("error", () => {}).end(options.input);
    child.on("error", (cause) => {
      const hint = "Install git 2.28 or later, and put it on PATH.";
      reject(new SurefootError("GIT_MISSING", "Could not run git.", { hint, cause }));
    });
    child.on("close", (status) => {
      if ((options.accept ?? [0]).includes(status ?? -1)) resolve(Buffer.concat(stdout));
      else reject(failure(cwd, args, Buffer.concat(stderr).toString().trim()));
    });
  });
}

function failure(cwd: string, args: readonly string[], said: string): SurefootError {
  const command = args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith("-"));
  return new SurefootError("GIT_FAILED", `git ${command} failed: ${said}`, {
    hint: `Run \`git status\` in ${cwd}, and mend what it reports.`,
  });
}

/** The records of output that git wrote with `-z`. */
export function records(output: Buffer): string[] {
  return output.toString().split("\0").filter(Boolean);
}

/** What git prints, trimmed. Exit status 1 is an answer, which is usually empty. */
export async function askGit({ root }: { root: string }, ...args: string[]): Promise<string> {
  return (await git(root, args, { accept: [0, 1] })).toString().trim();
}
