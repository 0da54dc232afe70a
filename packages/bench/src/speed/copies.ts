import { lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { commitTree, git, type Workspace } from "@surefoot/workspace";

/** Names that a program made up, as opposed to its language's keywords. */
const COINED = /\b(?=\w*(?:[a-z]_[a-z]|[a-z][A-Z]))\w+/g;

/** Replaces `folder` with a checkout of the repository's `HEAD` that borrows its objects and history. */
export async function freshClone(workspace: Workspace, commit: string, folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const env = { GIT_ALLOW_PROTOCOL: "file" };
  await git(workspace.root, ["clone", "--quiet", "--shared", "--no-checkout", workspace.root, folder], { env });
  await git(folder, ["-c", "core.hooksPath=/dev/null", "checkout", "--quiet", "--detach", commit]);
}

/** Writes a repository of `times` copies of the commit's files. Each copy spells its names its own way, so no blob repeats. */
export async function multiply(workspace: Workspace, commit: string, folder: string, times: number): Promise<void> {
  const tree = await commitTree(workspace, commit);
  for await (const [{ path }, bytes] of tree.read((await tree.list()).filter(({ kind }) => kind === "file"))) {
    const text = Buffer.from(bytes ?? []).toString("latin1");
    for (let copy = 0; copy < times; copy++) {
      const suffix = String.fromCharCode(97 + (copy % 26), 97 + Math.floor(copy / 26));
      const target = join(folder, `copy-${suffix}`, path);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, text.replace(COINED, `$&${suffix}`) + "\n".repeat(copy), "latin1");
    }
  }
  await git(folder, ["init", "--quiet"]);
}

export function mebibytesIn(folder: string): number {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.map((name) => lstatSync(join(folder, name))).filter((stats) => stats.isFile());
  return files.reduce((sum, { size }) => sum + size, 0) / 2 ** 20;
}
