import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, type TestContext } from "vitest";

export type Files = Record<string, string | Uint8Array>;

/** A folder on disk, with shorthands for what tests do to one. */
export class Folder {
  constructor(readonly root: string) {}

  path(relative: string): string {
    return join(this.root, relative);
  }

  write(files: Files): this {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(path)), { recursive: true });
      writeFileSync(this.path(path), content);
    }
    return this;
  }

  remove(path: string): this {
    rmSync(this.path(path), { recursive: true });
    return this;
  }

  git(...args: string[]): string {
    return execFileSync("git", args, { cwd: this.root, encoding: "utf8", stdio: "pipe" }).trim();
  }

  /** Writes `files`, commits everything and returns the commit's id. */
  commit(message: string, files: Files = {}): string {
    this.write(files).git("add", "-A");
    this.git("commit", "--quiet", "--allow-empty", "-m", message);
    return this.git("rev-parse", "HEAD");
  }
}

/** A folder that is removed when the running test ends. */
export function tempFolder(files: Files = {}): Folder {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "surefoot-test-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 10 }));
  return new Folder(root).write(files);
}

/** A real git repository. It has one commit if `files` is given, and none otherwise. */
export function tempRepo(files?: Files): Folder {
  const repo = tempFolder();
  repo.git("init", "--quiet", "--initial-branch=main");
  if (files) repo.commit("Start", files);
  return repo;
}

/** Skips the running test, saying why, if `command` is not installed. In CI that is a failure. */
export function needs({ skip }: TestContext, command: string): void {
  if (!spawnSync(command, ["--version"]).error) return;
  if (process.env.CI) throw new Error(`${command} is not installed`);
  skip(`${command} is not installed`);
}

/** To add to the environment of a program that has to reach a registry. */
export const ONLINE = { NODE_EXTRA_CA_CERTS: process.env.SUREFOOT_TEST_CERTS };

export { startRedis } from "./redis.js";
export { answering, serve } from "./server.js";
export { COUPON_ISSUE, SHOP } from "./shop.js";
export { BROKEN, HONEST, TILL, tillWith, WITHOUT_HALVES } from "./till.js";
export { type Act, transcript } from "./transcript.js";
