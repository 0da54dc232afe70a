import { rmSync } from "node:fs";
import { join } from "node:path";
import { redactSecrets } from "@surefoot/common";
import { sieve } from "@surefoot/guard";
import { runSandboxed } from "@surefoot/sandbox";
import { git, ObjectStore, snapshotTree } from "@surefoot/workspace";
import type { Post } from "../employ.js";
import { environmentAt } from "../site.js";
import { reattach } from "../worktree.js";
import type { Files } from "./files.js";

const TIMEOUT_MS = 10 * 60_000;

/** Runs a model's command line in the sandbox. What a program writes cannot be foreseen, so what it may not change is put back. */
export async function runCommand(post: Post, files: Files, command: string, signal: AbortSignal): Promise<string> {
  const { books, site, host, unconfined } = post;
  const { root, git: own } = books.workspace;
  const before = await snapshotTree(reattach(books, site));
  let undone: string[] = [];
  const { ended, status, output } = await runSandboxed(["sh", "-c", command], {
    ...{
      folder: site.root,
      env: environmentAt(site, books, host),
      unconfined,
      signal,
      limits: { timeoutMs: TIMEOUT_MS },
    },
    hidden: [root, own?.commonDir ?? [], host.data, ...post.hidden].flat(),
  }).finally(async () => {
    undone = await undoForbidden(post, files, before);
  });
  const shown = sieve(redactSecrets(output), { save: () => "Narrow the command to see more" });
  return [shown.trimEnd(), ended === "exited" ? `Exit status ${status}.` : `It was stopped (${ended}).`, ...undone]
    .filter(Boolean)
    .join("\n");
}

async function undoForbidden({ books, site }: Post, files: Files, before: string): Promise<string[]> {
  const workspace = reattach(books, site);
  const store = new ObjectStore(workspace);
  const forbidden = [...(await store.changes(await snapshotTree(workspace), before))].filter(([path]) =>
    files.whyNotWritable(path),
  );
  for (const [path, old] of forbidden) if (!old) rmSync(join(site.root, path), { force: true });
  const input = forbidden.flatMap(([path, old]) => (old ? `${path}\0` : [])).join("");
  const restore = [
    "--literal-pathspecs",
    "restore",
    "--worktree",
    `--source=${before}`,
    "--pathspec-from-file=-",
    "--pathspec-file-nul",
  ];
  if (input) await git(site.root, ["-c", "core.hooksPath=/dev/null", ...restore], { env: store.env, input });
  return forbidden
    .slice(0, 10)
    .map(([path]) => `${path} ${files.whyNotWritable(path)}, so the change to it was undone.`);
}
