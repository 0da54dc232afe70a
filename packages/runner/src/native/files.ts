// The native worker's reading and editing. Each refusal is an `Error` whose message is for the model.

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { decodeText, isSecretPath, redactSecrets } from "@surefoot/common";
import { footprintOf, localDisk } from "@surefoot/guard";
import { globMatcher, lineMatcher } from "@surefoot/workspace/internal/patterns";
import type { Post } from "../employ.js";
import { isPlainWay } from "../worktree.js";

const MAX_BYTES = 4 * 2 ** 20;
const MAX_LINES = 300;

export class Files {
  constructor(private readonly post: Post) {}

  /** Why a path from the root may not be changed, as a phrase. */
  whyNotWritable(path: string): string | undefined {
    const { config, task } = this.post;
    if (this.#isSecret(path)) return "holds secrets";
    if (lineMatcher([...config.protected, "/.surefoot/config.y*ml"])(path)) return "is protected";
    const scope = task?.scope ?? [];
    return scope.length > 0 && !globMatcher(scope)(path)
      ? `is outside the task's scope (${scope.join(", ")})`
      : undefined;
  }

  /** Throws if a command is seen to write to a secret. Git may ignore one, and so could not put it back. */
  checkCommand(command: string): void {
    const { site, host } = this.post;
    const { writes } = footprintOf(
      { kind: "shell", command },
      { cwd: site.root, home: host.home, env: {}, disk: localDisk },
    );
    const secret = writes
      .map(({ path }) => relative(site.root, path))
      .find((path) => path && !path.startsWith("..") && this.#isSecret(path));
    if (secret) throw new Error(`${secret} holds secrets, so the command was not run.`);
  }

  read(given: string, start = 1, end = start + MAX_LINES - 1): string {
    const { path, full } = this.#locate(given);
    if (this.#isSecret(path)) throw new Error(`${path} holds secrets.`);
    if (!existsSync(full)) throw new Error(`There is no file ${path}. Use search to find one.`);
    if (statSync(full).isDirectory())
      return readdirSync(full, { withFileTypes: true })
        .map((entry) => entry.name + (entry.isDirectory() ? "/" : ""))
        .join("\n");
    const lines = redactSecrets(decodeText(this.#bytes(path)), path)
      .replace(/\r?\n$/, "")
      .split(/\r?\n/);
    const shown = lines
      .slice(start - 1, Math.min(end, start + MAX_LINES - 1))
      .map((line, at) => `${start + at}\t${line}`);
    const next = start + shown.length;
    return [
      ...shown,
      ...(next <= lines.length ? [`(${lines.length} lines in all. Go on with start ${next}.)`] : []),
    ].join("\n");
  }

  /** It works on bytes, so that all but the edit stays as it was in any encoding. With no `old`, it writes the whole file. */
  edit(given: string, old: string | undefined, fresh: string): string {
    const { path, full } = this.#locate(given);
    const why = this.whyNotWritable(path);
    if (why) throw new Error(`${path} ${why}, and was not changed.`);
    const before = existsSync(full) ? this.#bytes(path).toString("latin1") : undefined;
    const spelled = (text: string): string =>
      Buffer.from(before?.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text).toString("latin1");
    if (old && before === undefined) throw new Error(`There is no file ${path}. To create it, leave out \`old\`.`);
    if (old === "" && before)
      throw new Error("`old` is empty. Give the text to replace, or null to write the whole file.");
    if (fresh.includes("[redacted]") && !before?.includes("[redacted]"))
      throw new Error("That would write [redacted] over a secret. Edit only the lines around it.");
    const parts = old ? (before ?? "").split(spelled(old)) : ["", ""];
    if (parts.length === 1)
      throw new Error(`\`old\` is not in ${path}. Read the file, and copy its text exactly, without the line numbers.`);
    if (parts.length > 2)
      throw new Error(`\`old\` is in ${path} ${parts.length - 1} times. Give more of the text around it.`);
    mkdirSync(dirname(full), { recursive: true });
    writeFileSync(full, parts.join(spelled(fresh)), "latin1");
    return `${path} is ${before === undefined ? "created" : "changed"}.`;
  }

  #isSecret(path: string): boolean {
    const { secrets, readable } = this.post.config.guard;
    return path !== "." && (lineMatcher(secrets)(path) || (isSecretPath(path) && !lineMatcher(readable)(path)));
  }

  #locate(given: string): { path: string; full: string } {
    const { root } = this.post.site;
    const path = relative(root, resolve(root, given)) || ".";
    if (/^\.\.(\/|$)|(^|\/)\.git(\/|$)/i.test(path))
      throw new Error(`${given} is not among the repository's files. Give a path from its root.`);
    if (!isPlainWay(root, path)) throw new Error(`${path} goes through a symbolic link. Give the real file's path.`);
    return { path, full: join(root, path) };
  }

  #bytes(path: string): Buffer {
    const full = join(this.post.site.root, path);
    const stats = statSync(full);
    const bytes = stats.isFile() && stats.size <= MAX_BYTES ? readFileSync(full) : undefined;
    if (!bytes || bytes.includes(0)) throw new Error(`${path} is not a text file of at most 4 MiB.`);
    return bytes;
  }
}
