import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { git, type Workspace } from "@surefoot/workspace";

/** Whose transcripts, and which of their calls. */
export interface Selection {
  readonly home: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The data folder of all repositories. */
  readonly data: string;
  /** Whether a conversation that was started in this folder counts. */
  includes(cwd: string | null): boolean;
  /** In milliseconds since 1970. */
  readonly since: number;
  onProgress?(done: number, total: number): void;
}

const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path).normalize();

/** A repository's conversations are those of all its worktrees, and of its tasks' that are gone. `null` selects every one. */
export async function selectionOf(
  { home, env, data }: Pick<Selection, "home" | "env" | "data">,
  workspace: Workspace | null,
  since = 0,
): Promise<Selection> {
  if (!workspace) return { home, env, data, since, includes: () => true };
  const listed = workspace.git ? (await git(workspace.root, ["worktree", "list", "--porcelain"])).toString() : "";
  const worktrees = listed.split("\n").flatMap((line) => /^worktree (.+)/.exec(line)?.[1] ?? []);
  const roots = [workspace.root, ...worktrees, join(real(data), "worktrees", workspace.id.slice(0, 12))].map(real);
  const known = new Map<string | null, boolean>([[null, false]]);
  const includes = (cwd: string | null): boolean => {
    if (cwd !== null && !known.has(cwd))
      known.set(
        cwd,
        roots.some((root) => `${real(cwd)}/`.startsWith(`${root}/`)),
      );
    return known.get(cwd) ?? false;
  };
  return { home, env, data, since, includes };
}
