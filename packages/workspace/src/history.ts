import { statSync } from "node:fs";
import { join } from "node:path";
import { git } from "./git.js";
import type { Workspace } from "./workspace.js";

export interface Commit {
  readonly id: string;
  /** Empty for a first commit, and for the oldest commit of a shallow clone. */
  readonly parents: readonly string[];
  readonly message: string;
  /** What it changed. A commit with no parent changed nothing. */
  readonly changes: readonly {
    readonly kind: "added" | "modified" | "deleted" | "moved";
    readonly path: string;
    /** The earlier path of a file that moved with its content unchanged. */
    readonly from?: string;
  }[];
}

/** The ids of `head` and its ancestors, newest first, without merges. */
export async function listCommits(workspace: Workspace, head: string, limit: number): Promise<string[]> {
  const output = await git(workspace.root, ["rev-list", "--no-merges", `--max-count=${limit}`, head, "--"]);
  return output.toString().split("\n").filter(Boolean);
}

/** A value that changes whenever the same commit's history can: when a shallow clone is deepened. */
export function historyVersion(workspace: Workspace): number {
  if (!workspace.git) return 0;
  return statSync(join(workspace.git.commonDir, "shallow"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Reads commits by id, in the order given. It needs no file contents, so it works in a blobless clone. */
export async function readCommits(workspace: Workspace, ids: readonly string[]): Promise<Commit[]> {
  if (ids.length === 0) return [];
  const args = ["diff-tree", "--stdin", "--always", "-r", "-z", "--name-status", "-M100%", "--encoding=UTF-8"];
  const output = await git(workspace.root, [...args, "--format=%x00%H %P%x00%B"], { input: `${ids.join("\n")}\n` });
  return parseLog(output.toString().split("\0"));
}

const KINDS = { A: "added", D: "deleted" } as const;

/** Each commit is an empty field, its ids, its message, and then a status and a path (or two) for each change. */
function parseLog(fields: readonly string[]): Commit[] {
  const commits: Commit[] = [];
  let at = 0;
  const next = (): string => fields[at++] ?? "";
  while (at + 2 < fields.length) {
    next();
    const [id = "", ...parents] = next().trim().split(" ");
    const message = next().trim();
    const changes: Commit["changes"][number][] = [];
    while (fields[at]) {
      const status = next().trim();
      if (status.startsWith("R")) changes.push({ kind: "moved", from: next(), path: next() });
      else changes.push({ kind: status === "A" || status === "D" ? KINDS[status] : "modified", path: next() });
    }
    commits.push({ id, parents, message, changes });
  }
  return commits;
}
